-- One row per database file that the connection reads.
select path
from duckdb_databases()
where path is not null
