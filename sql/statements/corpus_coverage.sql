-- One row: the words of the distinct sentences, and how many of them were understood as Turkish.
-- A capital alone shows no language, but a suffix after a name's apostrophe does.
with word_forms as (
    select
        forms.frequency,
        readings.origin in ('dictionary', 'user', 'restored', 'inferred')
        or (readings.origin = 'name' and readings.features != '') as is_understood
    from work.stored_forms as forms
    inner join work.readings as readings on forms.form_id = readings.form_id
    where regexp_matches(forms.form, '^\pL')
),

totals as (
    select
        cast(coalesce(sum(frequency), 0) as bigint) as words,
        cast(coalesce(sum(frequency) filter (where is_understood), 0) as bigint) as understood_words
    from word_forms
)

select
    words,
    understood_words,
    1e0 * understood_words / nullif(words, 0) as understood_share
from totals
