-- Remembers a node's latest run.
insert or replace into work.build_nodes values (?, ?, ?, ?, ?, ?, ?, ?)
