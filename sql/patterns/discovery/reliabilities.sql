{{ config(kind='view') }}
-- One row per pattern that the seeds produced, with its four reliabilities.
{% from 'reliability.jinja' import reliability %}
{{ reliability('seed_counts') }}
