-- One row per target and candidate of the second paper that the ranker was not taught, with its
-- label, fold and features. A target's pairs share a fold. The ranker's features are a struct.
select
    eval_targets.word_id,
    words.word_id as related_id,
    cast(dense_rank() over (order by md5(eval_targets.word)) % $folds as integer) as fold,
    eval_gold.word is not null as is_right,
    features.* exclude (word, related, is_paper_candidate),
    pair_measures as measures,
    coalesce(scored_pairs.score, 0) as score
from main.synonym_features as features
inner join eval_targets on features.word = eval_targets.word and eval_targets.relation = 'synonymy'
inner join work.words on features.related = words.word
left join eval_gold
    on
        eval_targets.relation = eval_gold.relation
        and eval_targets.folded = eval_gold.word
        and words.folded = eval_gold.related
left join work.candidates
    on
        eval_targets.relation = candidates.relation
        and eval_targets.word_id = candidates.word_id
        and words.word_id = candidates.related_id
left join work.scored_pairs on candidates.pair_id = scored_pairs.pair_id
left join work.pair_measures on candidates.pair_id = pair_measures.pair_id
anti join work.labelled_pairs
    on
        eval_targets.relation = labelled_pairs.relation
        and eval_targets.word_id = labelled_pairs.word_id
        and words.word_id = labelled_pairs.related_id
where features.is_paper_candidate
order by eval_targets.word_id, words.word_id
