{{ config(kind='scratch') }}
-- One row per form, with its lemma's place in the vocabulary or 0.
select
    form_codes.form_id,
    coalesce(vocabulary.place, 0) as place
from form_codes
left join vocabulary on form_codes.word_id = vocabulary.word_id
