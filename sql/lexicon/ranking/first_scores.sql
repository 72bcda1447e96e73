{{ config(kind='scratch') }}
-- One row per candidate, with the probability that the first round gives it on its own evidence.
{% from 'features.jinja' import logits, probability %}
{{ logits('candidates', 'first_weights', 'candidate_measures') }}

select
    *,
    round({{ probability('logit') }}, 6) as score,
    cast(
        row_number() over (partition by relation, word_id order by logit desc, related_id asc)
        as integer
    ) as place
from logits
