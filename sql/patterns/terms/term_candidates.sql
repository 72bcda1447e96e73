{{ config(kind='scratch') }}
-- One row per sequence of words that holds together well enough to be a term.
{% from 'traits.jinja' import has %}
with least_frequency as (
    select
        tokens,
        greatest(2, round(sqrt(tokens) / 1200)) as frequency
    from corpus_size
),

-- In `Bugün Van Gölü`, an ordinary word before a name owes its capital to the sentence.
false_names as (
    select
        term_counts.modifier_1,
        term_counts.modifier_2,
        term_counts.modifier_3,
        term_counts.head_form_id
    from term_counts
    inner join form_codes as firsts
        on
            case
                when term_counts.modifier_3 > 0 then term_counts.modifier_3
                when term_counts.modifier_2 > 0 then term_counts.modifier_2
                else term_counts.modifier_1
            end = firsts.form_id
    inner join form_codes as seconds
        on
            case
                when term_counts.modifier_3 > 0 then term_counts.modifier_2
                when term_counts.modifier_2 > 0 then term_counts.modifier_1
                else term_counts.head_form_id
            end = seconds.form_id
    where
        term_counts.openings > 0.75 * term_counts.frequency
        and firsts.pos != 'Prop'
        and seconds.pos = 'Prop'
),

sequences as (
    select
        form_codes.word_id as head_id,
        term_counts.modifier_1,
        term_counts.modifier_2,
        term_counts.modifier_3,
        case
            when term_counts.head_kind = 3 then 'name'
            when term_counts.modifier_kind = 2 then 'phrase'
            else 'compound'
        end as kind,
        sum(term_counts.frequency) as frequency,
        sum(term_counts.frequency * cast({{ has('Pl') }} as integer)) as plurals,
        sum(term_counts.frequency * cast({{ has('P3sg') }} as integer)) as possessives,
        min(term_counts.sentence_id) as sentence_id
    from term_counts
    inner join form_codes on term_counts.head_form_id = form_codes.form_id
    anti join false_names using (head_form_id, modifier_1, modifier_2, modifier_3)
    group by all
),

pairs as (
    select
        head_id,
        modifier_1,
        kind,
        sum(frequency) as frequency,
        sum(plurals) as plurals,
        sum(possessives) as possessives,
        min(sentence_id) as sentence_id,
        max(frequency) filter (where modifier_2 > 0) as longer_frequency
    from sequences
    where kind != 'name'
    group by head_id, modifier_1, kind
    having sum(frequency) >= (select least_frequency.frequency from least_frequency)
),

bound_pairs as (
    select
        pairs.*,
        ln(1e0 * pairs.frequency * corpus_size.tokens / heads.frequency / modifiers.frequency) as pmi
    from pairs
    inner join lemma_words as heads on pairs.head_id = heads.word_id
    inner join lemma_words as modifiers on pairs.modifier_1 = modifiers.word_id
    cross join corpus_size
    where
        case pairs.kind
            when 'compound' then pmi >= ln(10)
            -- Any adjective may precede any noun, so it must go with this one often.
            else pmi >= ln(40) and pairs.frequency >= greatest(4, 0.04 * modifiers.frequency)
        end
)

select
    head_id,
    modifier_1,
    0 as modifier_2,
    0 as modifier_3,
    kind,
    frequency,
    plurals,
    possessives,
    sentence_id
from bound_pairs
-- toplum kuruluşu is only the end of sivil toplum kuruluşu.
where coalesce(longer_frequency, 0) < 0.8 * frequency

union all

select sequences.*
from sequences
left join bound_pairs
    on
        sequences.head_id = bound_pairs.head_id
        and sequences.modifier_1 = bound_pairs.modifier_1
        and sequences.kind = bound_pairs.kind
where
    sequences.frequency >= (select least_frequency.frequency from least_frequency)
    and (
        sequences.kind = 'name'
        or (sequences.modifier_2 > 0 and sequences.frequency >= 0.55 * bound_pairs.frequency)
    )
