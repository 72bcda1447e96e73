-- One row: the number of all windows, |*,*,*|, of two nouns and of nouns or adjectives.
with outlines as (
    -- A word with the token before it and the five after it, as digits in base 4. An edge is 0.
    select
        outline_0
        {%- for place in range(1, 7) %}
        + outline_{{ place }} * {{ 4 ** place }}
        {%- endfor %} as digits,
        count(*) as occurrences
    from outline_stream
    where outline_1 >= 2
    group by digits
),

spread as (
    select
        {%- for place in range(7) %}
        (digits >> {{ 2 * place }}) & 3 as token_{{ place }},
        {%- endfor %}
        occurrences
    from outlines
),

windows as (
    {%- for second in range(2, 6) %}
    select
        least(token_1, token_{{ second }}) as lesser_outline,
        occurrences * (1 + sign(token_0)) * (1 + sign(token_{{ second + 1 }})) as windows
    from spread
    where
        token_2 > 0
        {%- for middle in range(3, second) %}
        and token_{{ middle }} > 0
        {%- endfor %}
    {%- if not loop.last %}
    union all
    {%- endif %}
    {%- endfor %}
)

select
    cast(sum(windows) filter (where lesser_outline >= 2) as bigint) as with_adjectives,
    cast(sum(windows) filter (where lesser_outline = 3) as bigint) as nouns_only
from windows
