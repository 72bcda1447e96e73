{{ config(kind='scratch') }}
-- The rows of seed_windows, numbered by their core: the slots and the words between them.
select
    *,
    cast(
        dense_rank() over (order by middle_1, middle_2, middle_3, first_slot, second_slot) as integer
    ) as core_id
from seed_windows
