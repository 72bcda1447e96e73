-- The kept copies of one path's files.
select
    file_name,
    content
from work.build_files
where path = ?
