{{ config(kind='scratch') }}
-- One row per noun, name or adjective and word that stands next to it more often than by chance,
-- with their PMI. The word before and the word after are different contexts.
with first_totals as (
    select
        first_place as place,
        cast(sum(matches) as double) as matches
    from adjacent_counts
    group by first_place
),

second_totals as (
    select
        second_place as place,
        cast(sum(matches) as double) as matches
    from adjacent_counts
    group by second_place
),

weights as (
    {%- for own, other in (('first', 'second'), ('second', 'first')) %}
    select
        owners.word_id,
        2 * contexts.place - {{ loop.index }} as context,
        -- Raising the contexts' counts to 3/4 keeps rare contexts from dominating.
        ln(adjacent_counts.matches / owners.matches / contexts.share)
        * adjacent_counts.matches / (adjacent_counts.matches + 1) as weight
    from adjacent_counts
    inner join (
        select
            {{ own }}_totals.*,
            vocabulary.word_id
        from {{ own }}_totals
        inner join vocabulary on {{ own }}_totals.place = vocabulary.place
        where vocabulary.pos not in ('Verb', 'Adv')
    ) as owners on adjacent_counts.{{ own }}_place = owners.place
    inner join (
        select
            place,
            pow(matches, 0.75) / sum(pow(matches, 0.75)) over () as share
        from {{ other }}_totals
        where place <= 15000
    ) as contexts on adjacent_counts.{{ other }}_place = contexts.place
    {{ 'union all' if loop.first }}
    {%- endfor %}
)

select
    word_id,
    context,
    cast(weight as float) as weight
from weights
where weight > 0
