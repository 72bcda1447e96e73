-- One row per stretch of a definition between commas or semicolons, in lower case, without
-- bracketed remarks. A clause is what semicolons or colons bound.
{{ config(kind='scratch') }}
with
clauses as (
    select
        dictionary_id,
        entry_id,
        word,
        sense,
        regexp_split_to_array(
            regexp_replace(
                tr_lower(definition), '\([^()]*\)|\[[^\[\]]*\]|\bb(k|kz|akınız)[.: ]', ' ', 'g'
            ),
            '[;:]'
        ) as texts
    from dictionary_entries
),

pieces as (
    select
        dictionary_id,
        entry_id,
        word,
        sense,
        generate_subscripts(texts, 1) as clause,
        string_split(unnest(texts), ',') as texts
    from clauses
),

segments as (
    select
        dictionary_id,
        entry_id,
        word,
        sense,
        clause,
        generate_subscripts(texts, 1) as place,
        trim(regexp_replace(unnest(texts), '[^\pL\pN''-]+', ' ', 'g')) as segment
    from pieces
)

select
    dictionary_id,
    entry_id,
    word,
    sense,
    clause,
    place,
    segment
from segments
where segment != ''
