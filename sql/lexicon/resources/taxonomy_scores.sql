-- One row per WordNet candidate whose words have a common ancestor: five measures of the
-- taxonomy on WordNet::Similarity's scales, and the two senses that lie nearest.
with
-- Materialised, or the planner may join on the ancestor first, and all nouns share the root.
ascents as materialized (
    select
        pairs.word_id,
        pairs.related_id,
        word_ancestors.ancestor_id,
        word_ancestors.synset_id,
        word_ancestors.distance,
        word_ancestors.weight,
        word_ancestors.information
    from wordnet_candidates as pairs
    inner join word_ancestors on pairs.word_id = word_ancestors.word_id
),

subsumers as (
    select
        own.word_id,
        own.related_id,
        own.synset_id,
        other.synset_id as related_synset_id,
        levels.synset_id as subsumer_id,
        levels.taxonomy_depth,
        levels.root_frequency,
        levels.information,
        own.distance + other.distance as distance,
        own.weight * other.weight as weight,
        own.information + other.information as sense_information
    from ascents as own
    inner join word_ancestors as other
        on own.related_id = other.word_id and own.ancestor_id = other.ancestor_id
    inner join synset_levels as levels on own.ancestor_id = levels.synset_id
)

select
    word_id,
    related_id,
    arg_min(synset_id, (distance, -weight, subsumer_id)) as synset_id,
    arg_min(related_synset_id, (distance, -weight, subsumer_id)) as related_synset_id,
    max(1e0 / (distance + 1)) as path,
    max(ln(2e0 * taxonomy_depth / (distance + 1))) as lch,
    max(information) as res,
    max(2 * information / nullif(sense_information, 0)) as lin,
    -- Two senses at no distance are put a hundredth of one occurrence apart.
    max(
        case
            when sense_information is not null and root_frequency > 0
                then 1 / greatest(
                        sense_information - 2 * information,
                        -ln((root_frequency - 1e-2) / root_frequency)
                    )
        end
    ) as jcn
from subsumers
group by word_id, related_id
