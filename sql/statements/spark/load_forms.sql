-- Number the forms in order of first occurrence, as the executors did. Runs in DuckDB.
delete from work.stored_forms;

insert into work.stored_forms by name
with forms as (
    select
        form,
        form_hash,
        row_number() over (order by position) as form_id
    from temp.first_forms
)

select
    forms.form_id,
    forms.form,
    forms.form_hash,
    coalesce(counts.frequency, 0) as frequency,
    coalesce(counts.initial_frequency, 0) as initial_frequency
from forms
left join temp.form_counts as counts on forms.form_id = counts.form_id
order by forms.form_id;
