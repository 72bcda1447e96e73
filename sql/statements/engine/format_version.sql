-- One row: the version of the file's layout.
select content
from work.build_settings
where name = 'format_version'
