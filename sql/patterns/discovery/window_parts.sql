{{ config(kind='view') }}
-- One row per form: what it is in a window. `kind` is 1 for a noun, 2 for an adjective, and 3 or 4
-- for a word in -lI or -sIz, which is an adjective and also its noun with that suffix. `slot` is its
-- case and possessive. `outline` is 3 for what can be a noun, 2 for an adjective, and else 1.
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
        when kind = 0 then 0
        when features like '%Gen%' then 4
        when features like '%Abl%' then 6
        when features like '%Dat%' then 8
        else 2
    end + cast(kind > 0 and features like '%P3sg%' as integer) as slot,
    case kind when 0 then 1 when 2 then 2 else 3 end as outline
from form_codes
