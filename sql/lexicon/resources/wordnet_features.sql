-- One row per WordNet candidate: the ten measures and their mean, each from 0 to 1. The scales do
-- not depend on the corpus. All are null without WordNet and a bilingual dictionary, and 0 for a
-- word with no sense in WordNet.
with
-- Each silence is 0 with the resource, and null without.
scales as (
    select
        min(0) as silence,
        min(0) filter (where root_frequency > 0) as count_silence,
        ln(2 * max(taxonomy_depth)) as highest_lch,
        nullif(max(information), 0) as highest_res
    from synset_levels
    where exists (select 1 from bilingual_entries)
),

relatedness as (
    select
        sense_pairs.word_id,
        sense_pairs.related_id,
        max(sense_scores.hso) as hso,
        max(sense_scores.lesk) as lesk,
        max(sense_scores.vector) as vector,
        max(sense_scores.vector_pair) as vector_pair
    from sense_pairs
    inner join sense_scores
        on
            sense_pairs.first_id = sense_scores.first_id
            and sense_pairs.second_id = sense_scores.second_id
    group by sense_pairs.word_id, sense_pairs.related_id
),

-- JCN and LESK have no upper bound. These curves reach a half at 1 and at 100.
scaled as (
    select
        pairs.word_id,
        pairs.related_id,
        coalesce(relatedness.hso / 16e0, scales.silence) as hso,
        coalesce(taxonomy.jcn / (taxonomy.jcn + 1), scales.count_silence) as jcn,
        coalesce(taxonomy.lch / scales.highest_lch, scales.silence) as lch,
        coalesce(taxonomy.lin, scales.count_silence) as lin,
        coalesce(relatedness.lesk / (relatedness.lesk + 1e2), scales.silence) as lesk,
        coalesce(taxonomy.path, scales.silence) as path,
        coalesce(taxonomy.res / scales.highest_res, 0) + scales.count_silence as res,
        coalesce(wup_scores.wup, scales.silence) as wup,
        coalesce(relatedness.vector, scales.silence) as vector,
        coalesce(relatedness.vector_pair, scales.silence) as vector_pair
    from wordnet_candidates as pairs
    cross join scales
    left join taxonomy_scores as taxonomy
        on pairs.word_id = taxonomy.word_id and pairs.related_id = taxonomy.related_id
    left join wup_scores
        on
            taxonomy.synset_id = wup_scores.synset_id
            and taxonomy.related_synset_id = wup_scores.related_synset_id
    left join relatedness
        on pairs.word_id = relatedness.word_id and pairs.related_id = relatedness.related_id
)

select
    word_id,
    related_id,
    hso,
    jcn,
    lch,
    lin,
    lesk,
    path,
    res,
    wup,
    vector,
    vector_pair,
    (hso + lch + lesk + path + wup + vector + vector_pair + coalesce(jcn + lin + res, 0))
    / case when res is null then 7 else 10 end as total
from scaled
