-- One row per lemma and source that has it, punctuation aside.
with source_forms as (
    select
        source_sentences.source_id,
        unnest(stored_sentences.form_ids) as form_id
    from stored_sentences
    inner join source_sentences on stored_sentences.sentence_id = source_sentences.sentence_id
),

form_counts as (
    select
        source_id,
        form_id,
        count(*) as frequency
    from source_forms
    group by source_id, form_id
)

select
    form_codes.word_id,
    form_counts.source_id,
    cast(sum(form_counts.frequency) as integer) as frequency
from form_counts
inner join form_codes on form_counts.form_id = form_codes.form_id
where form_codes.pos != 'Punc'
group by form_codes.word_id, form_counts.source_id
order by form_codes.word_id, form_counts.source_id
