-- One row per way of writing a term, with the term as a dictionary would cite it.
with nominatives as (
    select
        form_codes.word_id,
        readings.word,
        form_codes.frequency,
        regexp_matches(form_codes.features, 'Pl|P3pl') as is_plural,
        form_codes.features like '%P3%' as is_possessed
    from form_codes
    inner join readings on form_codes.form_id = readings.form_id
    where
        form_codes.word_id in (select term_candidates.head_id from term_candidates)
        and form_codes.features in ('Pl', 'P3sg', 'Pl+P3sg', 'P3pl', 'Pl+P3pl')
        and readings.origin != 'restored'
        and not contains(readings.word, '''')

    union all

    -- Where the chosen analysis is the accusative, the same letters serve: göl, gölü.
    select
        form_codes.word_id,
        readings.word,
        form_codes.frequency,
        form_codes.features like 'Pl%' as is_plural,
        true as is_possessed
    from form_codes
    inner join readings on form_codes.form_id = readings.form_id
    where
        form_codes.features in ('Acc', 'Pl+Acc')
        and readings.other_features like '%P3%'
        and readings.origin != 'restored'
        and not contains(readings.word, '''')
),

citations as (
    select
        word_id,
        is_possessed,
        max_by(word, (frequency, word)) filter (where not is_plural) as singular,
        max_by(word, (frequency, word)) filter (where is_plural) as plural
    from nominatives
    group by word_id, is_possessed
),

cited as (
    select
        term_candidates.*,
        -- A name keeps its number. Any other term is cited in the singular, if it has one.
        case term_candidates.kind
            when 'name' then term_candidates.plurals >= 0.6 * term_candidates.frequency
            else term_candidates.plurals >= 0.98 * term_candidates.frequency + 5
        end as is_plural,
        case
            when is_plural and citations.plural is not null then citations.plural
            when citations.is_possessed then coalesce(citations.singular, citations.plural)
            when term_candidates.kind != 'compound' then lemma_words.word
        end as head_text
    from term_candidates
    inner join lemma_words on term_candidates.head_id = lemma_words.word_id
    left join citations
        on
            term_candidates.head_id = citations.word_id
            and citations.is_possessed = (
                term_candidates.possessives / term_candidates.frequency
                >= case term_candidates.kind when 'name' then 0.4 else 0.9 end
                and lemma_words.pos != 'Prop'
            )
)

select
    cited.head_id,
    cited.modifier_1,
    cited.modifier_2,
    cited.modifier_3,
    cited.kind,
    cast(cited.frequency as bigint) as frequency,
    cited.sentence_id,
    case cited.kind
        when 'name'
            then
                concat_ws(' ', forms_3.form, forms_2.form, forms_1.form) || ' '
                || upper(replace(left(cited.head_text, 1), 'i', 'İ')) || substr(cited.head_text, 2)
        else concat_ws(' ', words_2.word, words_1.word, cited.head_text)
    end as term
from cited
left join stored_forms as forms_1 on cited.modifier_1 = forms_1.form_id
left join stored_forms as forms_2 on cited.modifier_2 = forms_2.form_id
left join stored_forms as forms_3 on cited.modifier_3 = forms_3.form_id
left join lemma_words as words_1 on cited.modifier_1 = words_1.word_id
left join lemma_words as words_2 on cited.modifier_2 = words_2.word_id
where cited.head_text is not null
