{{ config(kind='scratch') }}
-- One row per labelled pair that the analogy model learns from, a symmetric one once. Its cost is
-- cubic, so a relation has at most 9,000: decisions first, then a fixed draw of the rest.
select
    labelled_pairs.relation,
    labelled_pairs.word_id,
    labelled_pairs.related_id,
    labelled_pairs.is_correct,
    row_number() over (
        partition by labelled_pairs.relation
        order by
            labelled_pairs.origin != 'decision',
            (labelled_pairs.word_id * cast(2654435761 as bigint) + labelled_pairs.related_id)
            % 65521,
            labelled_pairs.word_id,
            labelled_pairs.related_id
    ) as place
from labelled_pairs
inner join declared_relations as roles on labelled_pairs.relation = roles.relation
where
    labelled_pairs.origin != 'rival seed'
    and (not roles.is_symmetric or labelled_pairs.word_id < labelled_pairs.related_id)
    and labelled_pairs.word_id in (select context_vectors.word_id from context_vectors)
    and labelled_pairs.related_id in (select context_vectors.word_id from context_vectors)
qualify place <= 9000
