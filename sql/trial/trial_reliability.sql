-- One row per relation, with how the tried pattern fares against its seeds, on the scale of the
-- view `patterns`. Above 1, it beats the relation's best pattern.
{% from 'seed_share.jinja' import seed_share %}
{% from 'trial.jinja' import seed_slots %}
with pairs as materialized (
    select distinct x_id, y_id from trial_matches
),

seeds_found as (
    select
        seeds.relation,
        count(*) as seed_pairs
    from pairs
    inner join ({{ seed_slots() }}) as seeds using (x_id, y_id)
    group by seeds.relation
),

totals as (
    select
        relation_types.relation,
        (select count(*) from trial_matches) as matches,
        (select count(*) from pairs) as pairs,
        coalesce(seeds_found.seed_pairs, 0) as seed_pairs
    from relation_types
    left join seeds_found on relation_types.relation = seeds_found.relation
),

best as (
    select
        relation,
        max({{ seed_share('patterns') }}) as seed_share
    from patterns
    group by relation
)

select
    totals.*,
    {{ seed_share('totals') }} / nullif(best.seed_share, 0) as reliability
from totals
left join best on totals.relation = best.relation
order by reliability desc nulls last, totals.relation asc
