{{ config(kind='scratch', corpus_sized=true) }}
-- One row per pair that a written pattern finds in a sentence. `distance` is how far along a
-- list the word stands, and `is_by_head` says that a term's head stands for the term.
{% from 'phrases.jinja' import phrase_matches %}
{{ phrase_matches('written') }}
