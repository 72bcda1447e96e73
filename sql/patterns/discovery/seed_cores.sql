{{ config(kind='scratch') }}
-- One row per core of a seed's window.
select distinct core_id, middle_1, middle_2, middle_3, first_slot, second_slot from seed_shapes
