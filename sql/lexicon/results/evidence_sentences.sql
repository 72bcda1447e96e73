{{ config(kind='table' if has_work_folder else 'view') }}
-- One row per sentence that evidence may quote, with its first source. Where the corpus lies in a
-- work folder, the quoted ones are copied, so that the file can do without it.
select
    stored_sentences.sentence_id,
    stored_sentences.sentence,
    sentence_sources.source_id
from stored_sentences
inner join sentence_sources on stored_sentences.sentence_id = sentence_sources.sentence_id
{%- if has_work_folder %}
where stored_sentences.sentence_id in (select pair_sentences.sentence_id from pair_sentences)
order by stored_sentences.sentence_id
{%- endif %}
