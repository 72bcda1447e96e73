-- Add the new forms, and the counts from the new sentences.
create or replace table work.stored_forms as
with forms as (
    select
        form_id,
        form,
        frequency,
        initial_frequency,
        form_hash
    from work.stored_forms
    union all
    select
        form_id,
        form,
        0 as frequency,
        0 as initial_frequency,
        form_hash
    from new_forms
)

select
    forms.form_id,
    forms.form,
    forms.frequency + coalesce(added_counts.frequency, 0) as frequency,
    forms.initial_frequency + coalesce(added_counts.initial_frequency, 0) as initial_frequency,
    forms.form_hash
from forms
left join added_counts on forms.form_id = added_counts.form_id
order by forms.form_id;
