-- Stores a list of (node, stage, seconds).
insert into work.build_timings by name
select unnest(?, recursive := true)
