{{ config(kind='scratch') }}
-- One row per form, with its lemma if that is a synonym candidate, and else 0.
select
    form_id,
    case
        when word_id in (select synonym_candidates.word_id from synonym_candidates) then word_id
        else 0
    end as word
from form_codes
