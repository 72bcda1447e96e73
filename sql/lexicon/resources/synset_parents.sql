-- One row per synset and a synset just above it. As in WordNet::Similarity, one root (-1) tops the
-- nouns and another (-2) the verbs. Adjectives have no hypernyms, so a satellite's head stands in.
with
parents as (
    select
        synset_id,
        target_id as parent_id
    from wordnet_links
    where link in ('hypernym', 'head')
)

select
    synset_id,
    parent_id
from parents
union all
select
    synset_id,
    case pos when 'n' then -1 else -2 end as parent_id
from wordnet_synsets
where pos in ('n', 'v') and synset_id not in (select parents.synset_id from parents)
