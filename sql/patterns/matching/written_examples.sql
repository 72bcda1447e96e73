-- One row per pair, written pattern and sentence, for the first three sentences of each.
-- The row with `place` 1 also carries the counts over all sentences.
{% from 'pairs.jinja' import examples %}
{{ examples('written_matches') }}
