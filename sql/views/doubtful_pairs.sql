-- One row per candidate pair that is no seed and awaits a decision; a symmetric one stands once.
-- `doubt` is 1 at the relation's threshold and falls to 0 at scores of 0 and 1.
select
    lexicon_pairs.relation,
    lexicon_pairs.word,
    lexicon_pairs.related,
    lexicon_pairs.score,
    lexicon_pairs.is_accepted,
    least(
        lexicon_pairs.score / nullif(roles.threshold, 0),
        (1 - lexicon_pairs.score) / nullif(1 - roles.threshold, 0)
    ) as doubt
from lexicon_pairs
inner join declared_relations as roles on lexicon_pairs.relation = roles.relation
where
    lexicon_pairs.decision is null
    and not lexicon_pairs.is_seed
    and (not roles.is_symmetric or lexicon_pairs.word < lexicon_pairs.related)
