-- One row if this database holds a stored corpus.
select table_name
from duckdb_tables()
where
    database_name = current_database()
    and schema_name = 'work'
    and table_name = 'stored_revision'
