-- One row: a digest of the decisions, empty if there are none.
select coalesce(md5(string_agg(cast(decided as varchar), '' order by decided)), '') as fingerprint
from (
    select [cast(decision_id as varchar), decision, relation, word, related] as decided
    from work.stored_decisions
)
