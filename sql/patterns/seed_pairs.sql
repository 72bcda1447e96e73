-- One row per seed whose words the corpus has. A symmetric seed appears both ways.
{% from 'known_pairs.jinja' import known_pairs %}
{{ known_pairs('seed_rows') }}
