-- Forgets a node whose tables are dropped.
delete from work.build_nodes
where node = ?
