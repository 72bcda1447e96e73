{{ config(kind='scratch', corpus_sized=true) }}
-- One row per pair that a discovered pattern finds in a sentence.
{% from 'phrases.jinja' import phrase_matches %}
{{ phrase_matches('discovered') }}
