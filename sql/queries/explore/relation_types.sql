-- One row per relation, with what its patterns' slots take.
select
    relation,
    word_role,
    related_role,
    is_symmetric,
    takes_adjectives
from work.declared_relations
