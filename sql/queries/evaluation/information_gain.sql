-- One row per feature in `feature_rows`: the information gain, in bits, of its best single split.
with counts as (
    select
        feature,
        source,
        is_paper_feature,
        value,
        count(*) as pairs,
        count(*) filter (where is_right) as positives
    from feature_rows
    group by all
),

splits as (
    select
        feature,
        source,
        is_paper_feature,
        value,
        sum(pairs) over lower_values as low_pairs,
        sum(positives) over lower_values as low_positives,
        sum(pairs) over (partition by feature) as all_pairs,
        sum(positives) over (partition by feature) as all_positives
    from counts
    window lower_values as (partition by feature order by value)
),

-- The gain is the mutual information of side and label, summed over the four cells.
cells as (
    select
        splits.*,
        case when sides.is_low then low_pairs else all_pairs - low_pairs end as side_pairs,
        case when sides.is_low then low_positives else all_positives - low_positives end
            as side_positives,
        case when labels.is_right then all_positives else all_pairs - all_positives end
            as label_pairs,
        case when labels.is_right then side_positives else side_pairs - side_positives end as joint
    from splits
    cross join (values (true), (false)) as sides (is_low)
    cross join (values (true), (false)) as labels (is_right)
),

gains as (
    select
        feature,
        source,
        is_paper_feature,
        sum(1e0 * joint / all_pairs * log2(1e0 * joint * all_pairs / side_pairs / label_pairs))
            as gain
    from cells
    where joint > 0
    group by feature, source, is_paper_feature, value
)

select
    feature,
    source,
    is_paper_feature,
    round(max(gain), 6) as information_gain
from gains
group by all
order by information_gain desc, feature asc
