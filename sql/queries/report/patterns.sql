-- One row per relation, measure and leading pattern, the best first.
with from_seeds as (
    select
        relation,
        pattern,
        corpus_frequency,
        cast(dice as double) as dice,
        cast(dice_idf as double) as dice_idf,
        cast(pmi as double) as pmi,
        cast(pmi_idf as double) as pmi_idf
    from pattern_reliability
),

measured as (
    select
        relation,
        'reliability' as measure,
        pattern,
        cast(reliability as double) as strength,
        matches,
        origin
    from patterns
    union all
    select
        relation,
        measure,
        pattern,
        strength,
        corpus_frequency as matches,
        null as origin
    from from_seeds
    unpivot (strength for measure in (dice, dice_idf, pmi, pmi_idf))
)

select
    relation,
    measure,
    pattern,
    strength,
    coalesce(matches, 0) as matches,
    origin
from measured
where isfinite(strength)
qualify row_number() over (
        partition by relation, measure
        order by matches > 0 desc, strength desc, pattern
    ) <= $patterns
order by relation, measure, strength desc, pattern
