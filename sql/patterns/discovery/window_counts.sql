{{ config(kind='scratch') }}
-- One row per shape of occurrence in the whole corpus. What no seed's window has is pooled: the
-- middle as core 0, and an outer word as -1. So the table stays small, and its total is whole.
{% from 'windows.jinja' import occurrences %}
with occurrences as (
    {{ occurrences('true', 'kind', 'slot') }}
)

select
    coalesce(cores.core_id, 0) as core_id,
    coalesce(lefts.left_word, -sign(occurrences.left_word)) as left_word,
    coalesce(rights.right_word, -sign(occurrences.right_word)) as right_word,
    occurrences.first_kind,
    occurrences.second_kind,
    count(*) as occurrences
from occurrences
left join (
    select distinct core_id, middle_1, middle_2, middle_3, first_slot, second_slot
    from seed_shapes
) as cores using (middle_1, middle_2, middle_3, first_slot, second_slot)
left join (select distinct core_id, left_word from seed_shapes) as lefts
    on cores.core_id = lefts.core_id and occurrences.left_word = lefts.left_word
left join (select distinct core_id, right_word from seed_shapes) as rights
    on cores.core_id = rights.core_id and occurrences.right_word = rights.right_word
group by all
