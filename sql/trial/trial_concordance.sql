-- One row per match of the tried pattern, with its sentence.
{% from 'written_form.jinja' import written_form %}
select
    x_words.word as x,
    y_words.word as y,
    trial_matches.sentence_id,
    stored_sentences.sentence,
    stored_sources.source,
    {{ written_form('x_words.word', 'x_forms.form') }} as x_form,
    {{ written_form('y_words.word', 'y_forms.form') }} as y_form
from trial_matches
inner join work.stored_sentences on trial_matches.sentence_id = stored_sentences.sentence_id
inner join work.sentence_sources on trial_matches.sentence_id = sentence_sources.sentence_id
inner join work.stored_sources on sentence_sources.source_id = stored_sources.source_id
{%- for slot in 'xy' %}
inner join work.words as {{ slot }}_words on trial_matches.{{ slot }}_id = {{ slot }}_words.word_id
inner join work.stored_forms as {{ slot }}_forms
    on trial_matches.{{ slot }}_form_id = {{ slot }}_forms.form_id
{%- endfor %}
order by trial_matches.sentence_id, x, y
