-- One row per term and label that has it, with its frequency there, also per million words.
{% from 'frequencies.jinja' import word_frequencies %}
{{ word_frequencies('label', 'term') }}
