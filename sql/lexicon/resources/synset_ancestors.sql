-- One row per synset, synset at or above it, and child by which a path enters that ancestor (null
-- for the synset itself), with the length of the shortest such path.
{{ config(kind='scratch') }}
with recursive
ascents as (
    select
        synset_id,
        synset_id as ancestor_id,
        cast(null as integer) as child_id,
        0 as distance
    from synset_levels
    union
    select
        ascents.synset_id,
        synset_parents.parent_id as ancestor_id,
        ascents.ancestor_id as child_id,
        ascents.distance + 1 as distance
    from ascents
    inner join synset_parents on ascents.ancestor_id = synset_parents.synset_id
    where ascents.distance < 30
)

select
    synset_id,
    ancestor_id,
    child_id,
    min(distance) as distance
from ascents
group by synset_id, ancestor_id, child_id
