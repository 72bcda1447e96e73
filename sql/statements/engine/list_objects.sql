-- One row per table, view or macro of the current database.
select
    schema_name,
    table_name as object_name,
    comment
from duckdb_tables()
where database_name = current_database()
union all
select
    schema_name,
    view_name as object_name,
    comment
from duckdb_views()
where database_name = current_database() and not internal
union all
select
    schema_name,
    function_name as object_name,
    comment
from duckdb_functions()
where database_name = current_database() and not internal
