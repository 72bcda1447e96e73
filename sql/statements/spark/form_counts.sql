-- One row per form, counted over the distinct sentences.
with uses as (
    select
        unnest(form_ids) as form_id,
        0 as is_initial
    from stored_sentences
    union all
    select
        initial_form_id as form_id,
        1 as is_initial
    from stored_sentences
)

select
    form_id,
    sum(1 - is_initial) as frequency,
    sum(is_initial) as initial_frequency
from uses
group by form_id
