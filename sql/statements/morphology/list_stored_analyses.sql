-- One row per table of analyses that an earlier build left.
select table_name
from information_schema.tables
where
    table_catalog = current_database()
    and table_schema = 'work'
    and table_name in ('analysis_suffixes', 'spelling_analyses')
