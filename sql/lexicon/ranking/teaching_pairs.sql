{{ config(kind='scratch') }}
-- One row per labelled pair that the analogy model learns from, a symmetric one once. Its cost is
-- cubic, so a relation has at most 9,000: decisions first, then a draw by the words' spelling,
-- which added text does not change.
select
    labelled_pairs.relation,
    labelled_pairs.word_id,
    labelled_pairs.related_id,
    labelled_pairs.is_correct,
    row_number() over (
        partition by labelled_pairs.relation
        order by labelled_pairs.origin != 'decision', md5(words.word || '|' || related_words.word)
    ) as place
from labelled_pairs
inner join words on labelled_pairs.word_id = words.word_id
inner join words as related_words on labelled_pairs.related_id = related_words.word_id
inner join declared_relations as roles on labelled_pairs.relation = roles.relation
where
    labelled_pairs.origin != 'rival seed'
    and (not roles.is_symmetric or labelled_pairs.word_id < labelled_pairs.related_id)
    and labelled_pairs.word_id in (select word_contexts.word_id from word_contexts)
    and labelled_pairs.related_id in (select word_contexts.word_id from word_contexts)
qualify place <= 9000
