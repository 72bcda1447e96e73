-- One row per spelling in a resource and the corpus word that it stands for. A looser match counts
-- only where neither side has a closer one, so kâğıt meets kağıt while kâr stays apart from kar.
with
spellings as (
    select 'headword' as part, dictionary_id as resource_id, word as spelling
    from dictionary_entries
    union
    select 'segment' as part, dictionary_id as resource_id, segment as spelling
    from definition_segments
    union
    select 'translated' as part, bilingual_id as resource_id, word as spelling
    from bilingual_entries
),

matches as (
    select
        spellings.part,
        spellings.resource_id,
        spellings.spelling,
        words.word_id,
        case
            when spellings.spelling = words.word then 0
            when tr_lower(spellings.spelling) = words.word then 1
            when tr_lower(spellings.spelling) = tr_lower(words.word) then 2
            else 3
        end as looseness
    from spellings
    inner join words on tr_fold(spellings.spelling) = tr_fold(words.word)
)

select
    part,
    resource_id,
    spelling,
    word_id
from matches
qualify
    looseness = min(looseness) over (partition by part, resource_id, spelling)
    and looseness = min(looseness) over (partition by part, resource_id, word_id)
