-- As written_examples, for the discovered patterns.
{% from 'pairs.jinja' import examples %}
{{ examples('discovered_matches') }}
