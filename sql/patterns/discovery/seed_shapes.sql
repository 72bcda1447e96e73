{{ config(kind='scratch') }}
-- The rows of seed_windows, with the number of their core.
select
    seed_windows.*,
    seed_cores.core_id
from seed_windows
inner join seed_cores using (middle_1, middle_2, middle_3, first_slot, second_slot)
