{{ config(kind='view') }}
-- One row per pair, pattern of any origin and example sentence.
select * from written_examples
union all by name
select * from discovered_examples
union all by name
select
    *,
    1 as place,
    matches as direct_matches,
    0 as distance
from paper_matches
union all by name
select
    term_patterns.pattern_id,
    head_id as word_id,
    case term_patterns.pattern_id when 0 then word_id else modifier_id end as related_id,
    sentence_id,
    1 as place,
    cast(frequency as integer) as matches,
    cast(frequency as integer) as direct_matches,
    0 as distance
from term_words
cross join (values (0), (-1)) as term_patterns (pattern_id)
where term_patterns.pattern_id = 0 or (kind = 'compound' and modifier_id != head_id)
