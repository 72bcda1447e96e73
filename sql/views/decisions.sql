-- One row per pair that a decision accepts or rejects, or word that it blocks. A change of relation
-- is two rows with one decision_id. Of two decisions on a pair the later holds. Times are in UTC.
select
    decision_id,
    decision,
    relation,
    word,
    related,
    decided_at
from decision_rows
