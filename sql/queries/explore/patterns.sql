-- One row per pattern in use, each relation's best `$limit`, with its three most frequent pairs.
with chosen as materialized (
    select * from patterns
    where relation = coalesce($relation, relation)
    qualify
        row_number() over (
            partition by relation order by reliability desc, matches desc, pattern asc, origin asc
        ) <= $limit
),

frequent as (
    select
        all_patterns.relation,
        all_patterns.pattern,
        all_patterns.origin,
        found.word_id,
        found.related_id,
        found.matches
    from work.pattern_examples as found
    inner join work.all_patterns on found.pattern_id = all_patterns.pattern_id
    where found.place = 1
    qualify
        row_number() over (
            partition by found.pattern_id
            order by found.matches desc, found.word_id asc, found.related_id asc
        ) <= 3
),

examples as (
    select
        frequent.relation,
        frequent.pattern,
        frequent.origin,
        string_agg(
            words.word || ': ' || related_words.word, ', '
            order by frequent.matches desc, words.word asc, related_words.word asc
        ) as examples
    from frequent
    inner join work.words on frequent.word_id = words.word_id
    inner join work.words as related_words on frequent.related_id = related_words.word_id
    group by all
)

select
    chosen.*,
    examples.examples
from chosen
left join examples using (relation, pattern, origin)
order by chosen.relation asc, chosen.reliability desc, chosen.matches desc, chosen.pattern asc
