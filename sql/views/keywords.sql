-- One row per label and lemma or term in it, with how far the word sets the label apart from the
-- rest of the corpus. `keyness` is a ratio of rates, and `log_likelihood` how sure the gap is.
{% from 'frequencies.jinja' import keyness %}
with labels as (
    select distinct label from stored_sources where label is not null
),

sides as (
    select
        labels.label,
        stored_sources.source_id,
        stored_sources.label is not distinct from labels.label as is_focus
    from stored_sources
    cross join labels
),

{{ keyness(['label']) }}
