-- One row per pair of nearest senses: Wu and Palmer's measure as WordNet::Similarity has it. The
-- subsumer is the deepest synset at which two paths upwards first meet, and a sense's way to it may
-- pass over the subsumer's own ancestors.
with
pairs as (
    select distinct
        synset_id,
        related_synset_id
    from taxonomy_scores
),

-- Materialised, or the planner may join on the ancestor first, and all nouns share the root.
ascents as materialized (
    select
        pairs.synset_id,
        pairs.related_synset_id,
        own.ancestor_id,
        own.child_id,
        own.distance
    from pairs
    inner join synset_ancestors as own on pairs.synset_id = own.synset_id
),

common as materialized (
    select
        ascents.synset_id,
        ascents.related_synset_id,
        ascents.ancestor_id,
        min(ascents.distance) as own_distance,
        min(other.distance) as other_distance,
        bool_or(coalesce(ascents.child_id != other.child_id, true)) as is_first_meeting
    from ascents
    inner join synset_ancestors as other
        on ascents.related_synset_id = other.synset_id and ascents.ancestor_id = other.ancestor_id
    group by ascents.synset_id, ascents.related_synset_id, ascents.ancestor_id
),

subsumers as (
    select
        common.synset_id,
        common.related_synset_id,
        max(levels.depth) as depth,
        arg_min(
            common.ancestor_id,
            (-levels.depth, common.own_distance + common.other_distance, common.ancestor_id)
        ) as subsumer_id
    from common
    inner join synset_levels as levels on common.ancestor_id = levels.synset_id
    where common.is_first_meeting
    group by common.synset_id, common.related_synset_id
),

detours as materialized (
    select
        subsumers.synset_id,
        subsumers.related_synset_id,
        subsumers.depth,
        above.ancestor_id,
        above.distance
    from subsumers
    inner join synset_ancestors as above on subsumers.subsumer_id = above.synset_id
)

select
    detours.synset_id,
    detours.related_synset_id,
    2e0 * detours.depth / (
        2 * detours.depth
        + min(common.own_distance + detours.distance)
        + min(common.other_distance + detours.distance)
    ) as wup
from detours
inner join common
    on
        detours.synset_id = common.synset_id
        and detours.related_synset_id = common.related_synset_id
        and detours.ancestor_id = common.ancestor_id
group by detours.synset_id, detours.related_synset_id, detours.depth
