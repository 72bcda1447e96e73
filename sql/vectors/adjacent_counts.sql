{{ config(kind='scratch') }}
-- One row per two lemmas of the vocabulary, by their places in it, of which the second follows the
-- first with nothing but function words between.
with adjacent as (
    select
        place_0 as first_place,
        case
            {%- for offset in range(1, 4) %}
            when place_{{ offset }} > 0 or form_{{ offset }} = 0 then place_{{ offset }}
            {%- endfor %}
            else 0
        end as second_place
    from vocabulary_stream
    where place_0 > 0
)

select
    first_place,
    second_place,
    cast(count(*) as integer) as matches
from adjacent
where second_place > 0
group by first_place, second_place
