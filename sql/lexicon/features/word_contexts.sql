{{ config(kind='scratch') }}
-- One row per lemma or term with a context vector. A term is too rare for contexts of its own, so
-- it takes its head's and, with less weight, its modifier's.
{% from 'vectors.jinja' import unit_length %}
with composed as (
    select
        term_words.word_id,
        list_transform(
            list_zip(heads.vector, coalesce(modifiers.vector[:], heads.vector[:])),
            lambda parts: parts[1] + cast(0.7 as float) * parts[2]
        ) as vector
    from term_words
    inner join context_vectors as heads on term_words.head_id = heads.word_id
    left join context_vectors as modifiers on term_words.modifier_id = modifiers.word_id
)

select * from context_vectors
union all
{{ unit_length('composed', 256) }}
