{{ config(kind='scratch') }}
-- One row per lemma or term: the first directions of its context vector, at length 1. They tell
-- kinds of thing apart, whereas the rest tell words of one kind apart.
{% from 'vectors.jinja' import unit_length %}
with beginnings as (
    select
        word_id,
        vector[1:64] as vector
    from word_contexts
)

{{ unit_length('beginnings', 64) }}
