-- One row per word and synset at or above one of its senses: the nearest such sense, its distance,
-- and the least information content among them. That is all the best sense pair can depend on, so
-- no measure of the taxonomy has to try every pair of senses.
select
    word_synsets.word_id,
    ascents.ancestor_id,
    min(ascents.distance) as distance,
    arg_min(ascents.synset_id, (ascents.distance, -word_synsets.weight, ascents.synset_id))
        as synset_id,
    max(word_synsets.weight) as weight,
    min(synset_levels.information) as information
from word_synsets
inner join synset_ancestors as ascents on word_synsets.synset_id = ascents.synset_id
inner join synset_levels on word_synsets.synset_id = synset_levels.synset_id
group by word_synsets.word_id, ascents.ancestor_id
