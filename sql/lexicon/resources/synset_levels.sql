-- One row per synset or root: its least depth (a root has 1), the depth of its whole taxonomy, and
-- its information content, which is null where the counts never saw it.
with recursive
tops as (
    select distinct
        parent_id as synset_id
    from synset_parents
    where parent_id < 0
    union all
    select synset_id
    from wordnet_synsets
    where synset_id not in (select synset_parents.synset_id from synset_parents)
),

-- The bound ends the walk in a WordNet whose hypernyms form a cycle.
descents as (
    select
        synset_id,
        synset_id as top_id,
        1 as depth
    from tops
    union
    select
        synset_parents.synset_id,
        descents.top_id,
        descents.depth + 1 as depth
    from descents
    inner join synset_parents on descents.synset_id = synset_parents.parent_id
    where descents.depth < 30
),

depths as (
    select
        synset_id,
        min(top_id) as top_id,
        min(depth) as depth
    from descents
    group by synset_id
),

levels as (
    select
        depths.synset_id,
        depths.top_id,
        depths.depth,
        nullif(wordnet_synsets.frequency, 0) as frequency,
        max(wordnet_synsets.root_frequency) over (partition by depths.top_id) as root_frequency
    from depths
    left join wordnet_synsets on depths.synset_id = wordnet_synsets.synset_id
)

select
    synset_id,
    depth,
    root_frequency,
    case
        when top_id < 0 then max(depth) over (partition by top_id)
        else max(depth) over ()
    end as taxonomy_depth,
    case when synset_id < 0 then 0 else ln(root_frequency / frequency) end as information
from levels
