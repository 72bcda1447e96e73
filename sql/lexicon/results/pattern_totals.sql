-- One row per pattern that extracts pairs, with what it found.
select
    pattern_examples.pattern_id,
    cast(sum(pattern_examples.matches) as bigint) as matches,
    count(*) as pairs,
    count(seed_pairs.relation) as seed_pairs
from pattern_examples
inner join all_patterns on pattern_examples.pattern_id = all_patterns.pattern_id
left join seed_pairs
    on
        all_patterns.relation = seed_pairs.relation
        and pattern_examples.word_id = seed_pairs.word_id
        and pattern_examples.related_id = seed_pairs.related_id
where pattern_examples.place = 1
group by pattern_examples.pattern_id
