-- Forgets the kept copies of all but the listed paths.
delete from work.build_files
where not list_contains(?::varchar[], path)
