-- One row per relation of the lexicon.
select
    relation,
    word_role,
    related_role,
    is_symmetric
from relation_types
order by relation
