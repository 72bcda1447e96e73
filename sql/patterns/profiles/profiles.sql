-- One row per word, profile and context, for the word's hundred strongest contexts there.
-- Profiles 1 to 8 are G1 to G8; 9 to 12 are a word's parts, wholes, hyponyms and hypernyms.
-- The weight is positive PMI, scaled so that each profile has length 1: a cosine is then a sum.
{% from 'pairs.jinja' import discounted_pmi %}
with semantic_pairs as (
    select
        case written_patterns.relation when 'meronymy' then 9 else 11 end as profile,
        written_examples.word_id,
        written_examples.related_id,
        sum(written_examples.matches) as matches
    from written_examples
    inner join written_patterns on written_examples.pattern_id = written_patterns.pattern_id
    where written_examples.place = 1 and written_patterns.relation in ('meronymy', 'hyponymy')
    group by all
),

counts as not materialized (
    select profile, word_id, context_id, matches from dependency_counts
    union all
    select profile, word_id, related_id, matches from semantic_pairs
    union all
    select profile + 1 as profile, related_id, word_id, matches from semantic_pairs
),

word_totals as (
    select profile, word_id, sum(matches) as matches from counts group by all
),

context_totals as (
    select
        profile,
        context_id,
        sum(matches) as matches,
        sum(sum(matches)) over (partition by profile) as total
    from counts
    group by profile, context_id
),

weights as (
    select
        counts.profile,
        counts.word_id,
        counts.context_id,
        counts.matches,
        {{ discounted_pmi(
            'counts.matches', 'word_totals.matches', 'context_totals.matches',
            'context_totals.total'
        ) }} as weight
    from counts
    inner join word_totals using (profile, word_id)
    inner join context_totals using (profile, context_id)
    semi join (
        select word_id from lemma_words where pos in ('Noun', 'Adj') and frequency > 1
    ) as common_words on counts.word_id = common_words.word_id
    -- A context seen once, or with this word alone, is noise unless there is little else.
    where
        context_totals.matches > counts.matches
        and (counts.matches > 1 or word_totals.matches < 200)
),

strongest as (
    select * from weights
    where weight > 0
    qualify
        row_number() over (
            partition by profile, word_id order by weight * ln(1 + matches) desc, context_id asc
        ) <= 100
)

select
    word_id,
    cast(profile as tinyint) as profile,
    context_id,
    cast(
        round(weight / sqrt(sum(weight * weight) over (partition by profile, word_id)), 5) as float
    ) as weight
from strongest
