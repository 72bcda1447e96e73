-- One row per public view or macro, with its columns or parameters.
with views as (
    select
        view_name as name,
        'view' as kind,
        (
            select list(columns.column_name order by columns.column_index)
            from duckdb_columns() as columns
            where columns.table_oid = views.view_oid
        ) as fields,
        comment as description
    from duckdb_views() as views
    where database_name = current_database() and schema_name = 'main' and not internal
),

macros as (
    select
        function_name as name,
        'macro' as kind,
        parameters as fields,
        comment as description
    from duckdb_functions()
    where database_name = current_database() and schema_name = 'main' and not internal
)

select
    name,
    kind,
    array_to_string(fields, ', ') as columns,
    description
from (
    select * from views
    union all
    select * from macros
)
order by kind desc, name asc
