{{ config(kind='view') }}
-- One row per training pair and feature of the first round.
{% from 'features.jinja' import feature_rows %}
{{ feature_rows('training_pairs', 'training_measures') }}
