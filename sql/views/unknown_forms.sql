-- One row per lower-case word that morphology could not read: a candidate for the word list.
select
    readings.word as form,
    cast(sum(stored_forms.frequency) as bigint) as frequency
from readings
inner join stored_forms on readings.form_id = stored_forms.form_id
where readings.origin = 'unknown'
group by readings.word
