-- One row per form: what it is in a window. `kind` is 1 for a noun, 2 for an adjective, and 3 or 4
-- for a word in -lI or -sIz, which is an adjective and also its noun with that suffix.
{% from 'traits.jinja' import has %}
select
    form_id,
    spelling_id as spelling,
    word_id as word,
    coalesce(stem_id, word_id) as stem,
    case
        when stem_id is not null then (case when {{ has('Without') }} then 4 else 3 end)
        when {{ has('Nominal') }} then 1
        when pos = 'Adj' then 2
        else 0
    end as kind,
    case
        when features like '%Gen%' then 2
        when features like '%Abl%' then 4
        when features like '%Dat%' then 6
        else 0
    end + cast(features like '%P3sg%' as integer) as slot
from form_codes
