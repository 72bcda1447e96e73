-- One row per pattern found from the seeds, each relation's best `$limit` by `$measure`, with the
-- three seeds that it has most often.
with examples as (
    select
        relation,
        pattern,
        array_to_string(
            min_by(word || ': ' || related, (-joint_count, word, related), 3), ', '
        ) as examples
    from seed_pattern_counts
    group by relation, pattern
),

ranked as (
    select
        *,
        row_number() over (
            partition by relation
            order by
                case $measure
                    when 'dice' then dice
                    when 'dice_idf' then dice_idf
                    when 'pmi' then pmi
                    when 'pmi_idf' then pmi_idf
                end desc,
                pattern asc
        ) as rank
    from pattern_reliability
    where relation = coalesce($relation, relation)
)

select
    ranked.*,
    examples.examples
from ranked
left join examples using (relation, pattern)
where ranked.rank <= $limit
order by ranked.relation, ranked.rank
