-- Takes back the decisions with these numbers.
delete from work.stored_decisions
where list_contains(cast($ids as integer[]), decision_id)
