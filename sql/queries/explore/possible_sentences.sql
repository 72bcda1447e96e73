-- One row per sentence that a tried pattern can match: one with a form of the rarest element that
-- every match needs. `trial_literals` has the words of those elements.
with forms as materialized (
    select literals.element_id, form_codes.form_id, form_codes.frequency
    from form_codes
    inner join spellings on form_codes.spelling_id = spellings.spelling_id
    inner join trial_literals as literals on spellings.spelling = literals.literal
    where not literals.is_lemma
    union
    select literals.element_id, form_codes.form_id, form_codes.frequency
    from form_codes
    inner join lemma_words on form_codes.word_id = lemma_words.word_id
    inner join trial_literals as literals on lemma_words.word = literals.literal
    where literals.is_lemma
),

rarest as (
    select elements.element_id
    from (select distinct element_id from trial_literals) as elements
    left join forms on elements.element_id = forms.element_id
    group by elements.element_id
    order by coalesce(sum(forms.frequency), 0), elements.element_id
    limit 1
)

select distinct sentence_id
from (select sentence_id, unnest(form_ids) as form_id from stored_sentences)
where form_id in (select forms.form_id from forms semi join rarest using (element_id))
