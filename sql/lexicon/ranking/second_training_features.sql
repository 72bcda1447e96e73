{{ config(kind='view') }}
-- One row per training pair and feature of the second round.
{% from 'features.jinja' import long %}
select * from ({{ long('context_measures') }})
where pair_id in (select training_pairs.pair_id from training_pairs)
union all
select pair_id, 'intercept' as feature, 1 as value
from training_pairs
semi join shortlist using (pair_id)
