-- The tables in which a database remembers how it was built.
create table if not exists work.build_nodes (
    node varchar primary key,
    kind varchar,
    outputs varchar[],
    definition varchar,
    fingerprint varchar,
    version varchar,
    stage varchar,
    seconds double
);
comment on table work.build_nodes is
'One row per stored model or step: what it was built from, and how long that took.';

create table if not exists work.build_settings (name varchar primary key, content varchar);
comment on table work.build_settings is
'One row per setting that the next build needs, such as the format version.';

create table if not exists work.build_files (path varchar, file_name varchar, content blob);
comment on table work.build_files is
'One row per seed file or word list last given: a copy, for when the original has moved.';

create table if not exists work.build_timings (node varchar, stage varchar, seconds double);
comment on table work.build_timings is
'One row per model or step that the last build ran, scratch tables included.';
