-- One row per distinct form, with where it first occurs.
select
    form_hash,
    min(form) as form,
    min(batch * 16777216 + place) as position
from text_forms
group by form_hash
