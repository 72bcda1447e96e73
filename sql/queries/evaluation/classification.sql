-- One row: how a classifier did on the test folds of `predictions`, pooled. Each fold's threshold
-- is the one with the best F on that fold's training pairs.
with training as (
    select
        fold,
        prediction,
        2e0 * count(*) filter (where is_right) over higher
        / (count(*) over higher + count(*) filter (where is_right) over (partition by fold))
            as f_measure
    from predictions
    where not is_test
    window higher as (partition by fold order by prediction desc)
),

thresholds as (
    select
        fold,
        max_by(prediction, (f_measure, prediction)) as threshold
    from training
    group by fold
),

outcomes as (
    select
        predictions.is_right,
        coalesce(predictions.prediction >= thresholds.threshold, false) as is_called
    from predictions
    left join thresholds on predictions.fold = thresholds.fold
    where predictions.is_test
),

counts as (
    select
        count(*) as pairs,
        count(*) filter (where is_right) as positives,
        count(*) filter (where is_called) as called,
        count(*) filter (where is_called and is_right) as hits,
        count(*) filter (where is_called = is_right) as agreed
    from outcomes
)

select
    coalesce(1e0 * hits / nullif(called, 0), 0) as precision,
    1e0 * hits / positives as recall,
    2e0 * hits / (called + positives) as f_measure,
    1e0 * agreed / pairs as accuracy,
    1e0 * positives / pairs as positive_share,
    positives,
    pairs
from counts
