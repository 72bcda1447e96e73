-- One row per dictionary, word and other word that its definitions use, in any inflection that the
-- corpus has. A term is found as a whole segment, or as two neighbouring tokens.
{{ config(kind='scratch') }}
with
segments as (
    select
        word_id,
        dictionary_id,
        string_split(segment, ' ') as tokens
    from word_segments
),

neighbours as (
    select
        word_id,
        dictionary_id,
        unnest(tokens) as token,
        unnest(tokens[2:]) as next_token
    from segments
),

lemmas as (
    select distinct
        word as token,
        lemma
    from readings
    where word in (select neighbours.token from neighbours)
),

mentions as (
    select
        neighbours.word_id,
        neighbours.dictionary_id,
        words.word_id as related_id
    from neighbours
    left join lemmas on neighbours.token = lemmas.token
    inner join words on coalesce(lemmas.lemma, neighbours.token) = words.word
    union
    select
        neighbours.word_id,
        neighbours.dictionary_id,
        words.word_id as related_id
    from neighbours
    inner join words on neighbours.token || ' ' || neighbours.next_token = words.word
    union
    select
        word_id,
        dictionary_id,
        related_id
    from word_segments
)

select
    word_id,
    related_id,
    dictionary_id
from mentions
where word_id != related_id
