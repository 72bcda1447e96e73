-- One row per synonym candidate, with what the corpus says of it.
{% from 'features.jinja' import PROFILES %}
with places as (
    select
        word_id,
        related_id,
        min(place) filter (where profile = 0) as vector_place,
        bool_or(profile > 0) as is_paper_candidate
    from neighbours
    group by word_id, related_id
)

select
    pairs.word_id,
    pairs.related_id,
    cast(coalesce(cooccurrences.windows, 0) as integer) as windows,
    cast(
        2e0 * coalesce(cooccurrences.windows, 0)
        / nullif(words.frequency + related_words.frequency, 0) as float
    ) as cooccurrence,
    {%- for name in PROFILES %}
    coalesce(profile_cosines.{{ name }}, 0) as {{ name }},
    {%- endfor %}
    cooccurrences.windows is not null or coalesce(
        greatest(profile_cosines.{{ PROFILES[:8] | join(', profile_cosines.') }}) > 0, false
    ) as has_sentences,
    places.vector_place,
    reverse_places.vector_place as reverse_vector_place,
    coalesce(places.is_paper_candidate, false) as is_paper_candidate
from synonym_candidates as pairs
inner join words on pairs.word_id = words.word_id
inner join words as related_words on pairs.related_id = related_words.word_id
{%- for table in ('cooccurrences', 'profile_cosines') %}
left join {{ table }}
    on
        least(pairs.word_id, pairs.related_id) = {{ table }}.word_id
        and greatest(pairs.word_id, pairs.related_id) = {{ table }}.related_id
{%- endfor %}
left join places on pairs.word_id = places.word_id and pairs.related_id = places.related_id
left join places as reverse_places
    on pairs.word_id = reverse_places.related_id and pairs.related_id = reverse_places.word_id
