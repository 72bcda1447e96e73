-- One row per WordNet candidate and pair of senses that the costly measures compare: the two that
-- lie nearest in the taxonomy, and each word's likeliest.
with
likeliest as (
    select
        word_id,
        arg_min(synset_id, (-weight, synset_id)) as synset_id
    from word_synsets
    group by word_id
),

chosen as (
    select
        word_id,
        related_id,
        synset_id,
        related_synset_id
    from taxonomy_scores
    union all
    select
        pairs.word_id,
        pairs.related_id,
        own.synset_id,
        other.synset_id as related_synset_id
    from wordnet_candidates as pairs
    inner join likeliest as own on pairs.word_id = own.word_id
    inner join likeliest as other on pairs.related_id = other.word_id
)

select distinct
    word_id,
    related_id,
    least(synset_id, related_synset_id) as first_id,
    greatest(synset_id, related_synset_id) as second_id
from chosen
