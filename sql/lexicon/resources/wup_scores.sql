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

subsumers as (
    select
        pairs.synset_id,
        pairs.related_synset_id,
        max(levels.depth) as depth,
        arg_min(
            levels.synset_id, (-levels.depth, own.distance + other.distance, levels.synset_id)
        ) as subsumer_id
    from pairs
    inner join synset_ancestors as own on pairs.synset_id = own.synset_id
    inner join synset_ancestors as other
        on pairs.related_synset_id = other.synset_id and own.ancestor_id = other.ancestor_id
    inner join synset_levels as levels on own.ancestor_id = levels.synset_id
    where coalesce(own.child_id != other.child_id, true)
    group by pairs.synset_id, pairs.related_synset_id
)

select
    subsumers.synset_id,
    subsumers.related_synset_id,
    2e0 * subsumers.depth / (
        2 * subsumers.depth
        + min(own.distance + above.distance) + min(other.distance + above.distance)
    ) as wup
from subsumers
inner join synset_ancestors as above on subsumers.subsumer_id = above.synset_id
inner join synset_ancestors as own
    on subsumers.synset_id = own.synset_id and above.ancestor_id = own.ancestor_id
inner join synset_ancestors as other
    on subsumers.related_synset_id = other.synset_id and above.ancestor_id = other.ancestor_id
group by subsumers.synset_id, subsumers.related_synset_id, subsumers.depth
