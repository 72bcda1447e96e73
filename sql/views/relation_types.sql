-- One row per relation, with the roles of its two words.
select
    relation,
    word_role,
    related_role,
    is_symmetric
from declared_relations
