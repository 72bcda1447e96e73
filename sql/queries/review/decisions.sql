-- One row per stored decision, the oldest first.
select * from main.decisions
order by decision_id, decision desc
