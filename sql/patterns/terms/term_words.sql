-- One row per term. Spellings that differ only in capitals are one term, written the usual way.
with terms as (
    select
        tr_fold(term) as folded,
        max_by(term_spellings, (frequency, term, kind, head_id, modifier_1, sentence_id)) as usual,
        sum(frequency) as frequency
    from term_spellings
    group by folded
)

select
    cast(
        (select max(lemma_words.word_id) from lemma_words) + row_number() over (order by folded)
        as integer
    ) as word_id,
    usual.term as word,
    folded,
    usual.kind,
    cast(frequency as bigint) as frequency,
    usual.head_id,
    case when usual.kind != 'name' then usual.modifier_1 else form_codes.word_id end as modifier_id,
    usual.sentence_id
from (select terms.*, terms.usual.modifier_1 as first_modifier from terms) as usual_terms
left join (select form_id, word_id from form_codes) as form_codes
    on usual_terms.first_modifier = form_codes.form_id
