-- One row per form as written, with its analysis.
select
    stored_forms.form,
    readings.lemma,
    readings.pos,
    readings.features,
    stored_forms.frequency
from stored_forms
inner join readings on stored_forms.form_id = readings.form_id
