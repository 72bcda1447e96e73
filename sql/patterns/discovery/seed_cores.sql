{{ config(kind='scratch') }}
-- One row per core of a seed's window: the slots and the words between them.
with cores as (
    select distinct middle_1, middle_2, middle_3, first_slot, second_slot from seed_windows
)

select
    *,
    cast(
        row_number() over (order by middle_1, middle_2, middle_3, first_slot, second_slot)
        as integer
    ) as core_id
from cores
