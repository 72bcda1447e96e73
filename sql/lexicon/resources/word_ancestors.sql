-- One row per word and synset at or above one of its senses: the nearest such sense, its distance,
-- and the least information content among them. That is all the best sense pair can depend on, so
-- no measure of the taxonomy has to try every pair of senses.
with recursive
ascents as (
    select distinct
        synset_id,
        synset_id as ancestor_id,
        0 as distance
    from word_synsets
    union
    select
        ascents.synset_id,
        synset_parents.parent_id as ancestor_id,
        ascents.distance + 1 as distance
    from ascents
    inner join synset_parents on ascents.ancestor_id = synset_parents.synset_id
    where ascents.distance < 30
)

select
    word_synsets.word_id,
    ascents.ancestor_id,
    min(ascents.distance) as distance,
    arg_min(ascents.synset_id, (ascents.distance, -word_synsets.weight, ascents.synset_id))
        as synset_id,
    max(word_synsets.weight) as weight,
    min(synset_levels.information) as information
from word_synsets
inner join ascents on word_synsets.synset_id = ascents.synset_id
inner join synset_levels on word_synsets.synset_id = synset_levels.synset_id
group by word_synsets.word_id, ascents.ancestor_id
