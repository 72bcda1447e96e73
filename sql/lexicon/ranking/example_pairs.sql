-- One row per labelled example whose words the corpus has. A symmetric one appears both ways.
{% from 'known_pairs.jinja' import known_pairs %}
{{ known_pairs('example_rows') }}
