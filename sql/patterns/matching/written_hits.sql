{{ config(kind='scratch', corpus_sized=true) }}
-- One row per place where a written pattern matches, with terms read as single words. In a
-- pattern with a gap each side has rows of its own, in which the other slot is 0.
select
    pattern_id,
    sentence_id,
    x_position,
    x_id,
    x_form_id,
    y_position,
    y_id,
    y_form_id
from phrase_stream
