-- One row per pattern in use. `reliability` is the share of its pairs that are seeds, against that
-- of the relation's best pattern.
{% from 'seed_share.jinja' import seed_share %}
with shares as (
    select
        all_patterns.relation,
        all_patterns.pattern,
        all_patterns.name,
        all_patterns.origin,
        coalesce(pattern_totals.matches, 0) as matches,
        coalesce(pattern_totals.pairs, 0) as pairs,
        coalesce(pattern_totals.seed_pairs, 0) as seed_pairs,
        coalesce({{ seed_share('pattern_totals') }}, 0) as seed_share
    from all_patterns
    left join pattern_totals on all_patterns.pattern_id = pattern_totals.pattern_id
    where all_patterns.relation != 'list'
)

select
    * exclude (seed_share),
    coalesce(seed_share / nullif(max(seed_share) over (partition by relation), 0), 0) as reliability
from shares
