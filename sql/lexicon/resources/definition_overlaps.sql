-- One row per synonym candidate whose two words are defined by some of the same segments. A segment
-- weighs less the more words it defines.
{{ config(kind='scratch') }}
with
segments as (
    select distinct
        word_id,
        segment
    from word_segments
),

weights as (
    select
        word_id,
        segment,
        1 / ln(1 + count(*) over (partition by segment)) as weight
    from segments
),

units as (
    select
        word_id,
        segment,
        weight / sqrt(sum(weight * weight) over (partition by word_id)) as weight
    from weights
    qualify count(*) over (partition by segment) > 1
)

select
    synonym_candidates.word_id,
    synonym_candidates.related_id,
    count(*) as shared_segments,
    round(sum(own.weight * other.weight), 9) as segment_cosine
from synonym_candidates
inner join units as own on synonym_candidates.word_id = own.word_id
inner join units as other
    on synonym_candidates.related_id = other.word_id and own.segment = other.segment
group by synonym_candidates.word_id, synonym_candidates.related_id
