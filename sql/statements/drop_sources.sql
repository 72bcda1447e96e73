-- Remove the documents of dropped_sources, and the sentences that then occur nowhere.
-- Forms keep their ids, so no other sentence is rewritten.
delete from work.stored_occurrences
where document_id in (
        select documents.document_id
        from work.stored_documents as documents
        inner join dropped_sources on documents.source_id = dropped_sources.source_id
    );

delete from work.stored_documents
where source_id in (select dropped_sources.source_id from dropped_sources);

create temporary table lost_sentences as
select sentences.sentence_id
from work.stored_sentences as sentences
anti join work.stored_occurrences as occurrences
    on sentences.sentence_id = occurrences.sentence_id;

create or replace table work.stored_forms as
with lost as not materialized (
    select
        sentences.form_ids,
        sentences.initial_form_id
    from work.stored_sentences as sentences
    inner join lost_sentences on sentences.sentence_id = lost_sentences.sentence_id
),

lost_tokens as (
    select unnest(form_ids) as form_id
    from lost
),

lost_forms as (
    select
        form_id,
        count(*) as frequency
    from lost_tokens
    group by form_id
),

lost_initials as (
    select
        initial_form_id as form_id,
        count(*) as frequency
    from lost
    group by initial_form_id
)

select
    forms.form_id,
    forms.form,
    forms.frequency - coalesce(lost_forms.frequency, 0) as frequency,
    forms.initial_frequency - coalesce(lost_initials.frequency, 0) as initial_frequency,
    forms.form_hash
from work.stored_forms as forms
left join lost_forms on forms.form_id = lost_forms.form_id
left join lost_initials on forms.form_id = lost_initials.form_id
order by forms.form_id;

delete from work.stored_sentences
where sentence_id in (select lost_sentences.sentence_id from lost_sentences);

drop table lost_sentences;
