{{ config(kind='scratch') }}
-- One row per candidate whose words both have context vectors: how alike the words are, and how
-- like the labelled pairs the pair is.
with held_out as (
    select * from held_out_analogies
    union all
    select held_out_analogies.* replace (related_id as word_id, word_id as related_id)
    from held_out_analogies
    inner join declared_relations as roles on held_out_analogies.relation = roles.relation
    where roles.is_symmetric
),

vectors as materialized (
    select
        word_contexts.word_id,
        word_contexts.vector,
        compact_vectors.vector as compact
    from word_contexts
    inner join compact_vectors on word_contexts.word_id = compact_vectors.word_id
)

select
    candidates.pair_id,
    array_inner_product(words.vector, related_words.vector) as context_similarity,
    array_inner_product(words.compact, related_words.compact) as broad_similarity,
    coalesce(
        held_out.value,
        projections.bias + array_inner_product(projections.vector, related_words.vector)
    ) as analogy
from candidates
left join held_out using (relation, word_id, related_id)
inner join projections
    on candidates.relation = projections.relation and candidates.word_id = projections.word_id
inner join vectors as words on candidates.word_id = words.word_id
inner join vectors as related_words on candidates.related_id = related_words.word_id
