-- Record the sources that the corpus now holds. Ids depend on the order of past changes, so each
-- revision is a hash of the one before it too.
delete from work.stored_sources;

insert into work.stored_sources by name
select
    source_id,
    source,
    label,
    text_column,
    bytes,
    modified,
    digest
from current_sources;

update work.stored_revision
set revision = md5(revision || (
    select
        string_agg(
            concat_ws(
                chr(31),
                sources.source_id,
                sources.source,
                coalesce(sources.label, ''),
                sources.text_column,
                sources.digest
            ),
            chr(30) order by sources.source_id
        )
    from work.stored_sources as sources
));
