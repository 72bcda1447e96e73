-- One row per label, other label and lemma or term in the first: as `keywords`, but against that
-- one `reference`.
{% from 'frequencies.jinja' import keyness %}
with labels as (
    select distinct label from stored_sources
),

sides as (
    select
        labels.label,
        others.label as reference,
        stored_sources.source_id,
        stored_sources.label = labels.label as is_focus
    from labels
    inner join labels as others on labels.label != others.label
    inner join stored_sources on stored_sources.label in (labels.label, others.label)
),

{{ keyness(['label', 'reference']) }}
