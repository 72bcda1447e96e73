{{ config(kind='scratch') }}
-- One row per shape of occurrence in the whole corpus whose core a seed's window has. An outer
-- word that no seed has with that core is pooled with none, as 0, so the table stays small.
{% from 'windows.jinja' import occurrences %}
with occurrences as (
    {{ occurrences('core_stream', 'slot') }}
)

select
    cores.core_id,
    coalesce(lefts.left_word, 0) as left_word,
    coalesce(rights.right_word, 0) as right_word,
    occurrences.first_kind,
    occurrences.second_kind,
    count(*) as occurrences
from occurrences
inner join seed_cores as cores using (middle_1, middle_2, middle_3, first_slot, second_slot)
left join (select distinct core_id, left_word from seed_shapes) as lefts
    on cores.core_id = lefts.core_id and occurrences.left_word = lefts.left_word
left join (select distinct core_id, right_word from seed_shapes) as rights
    on cores.core_id = rights.core_id and occurrences.right_word = rights.right_word
group by all
