-- One row per pair and label in which the written patterns find it, with the number of such
-- sentences, also per million words.
{% from 'frequencies.jinja' import pair_frequencies %}
{{ pair_frequencies('label') }}
