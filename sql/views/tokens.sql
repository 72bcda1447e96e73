-- One row per token of a distinct sentence, punctuation included. Positions start at 1.
with positions as (
    select
        sentence_id,
        unnest(range(1, len(form_ids) + 1)) as position,
        unnest(form_ids) as form_id
    from stored_sentences
)

select
    positions.sentence_id,
    positions.position,
    stored_forms.form,
    readings.lemma,
    readings.pos,
    readings.features
from positions
inner join stored_forms on positions.form_id = stored_forms.form_id
inner join readings on positions.form_id = readings.form_id
