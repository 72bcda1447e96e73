-- One row per pair that the tried pattern finds, with the relations that have it as a seed.
{% from 'trial.jinja' import seed_slots %}
with pairs as (
    select
        x_id,
        y_id,
        count(*) as matches
    from trial_matches
    group by x_id, y_id
),

seeds as (
    select
        x_id,
        y_id,
        string_agg(relation, ', ' order by relation) as seed_of
    from ({{ seed_slots() }})
    group by x_id, y_id
)

select
    x_words.word as x,
    y_words.word as y,
    pairs.matches,
    seeds.seed_of
from pairs
inner join work.words as x_words on pairs.x_id = x_words.word_id
inner join work.words as y_words on pairs.y_id = y_words.word_id
left join seeds on pairs.x_id = seeds.x_id and pairs.y_id = seeds.y_id
order by pairs.matches desc, x asc, y asc
