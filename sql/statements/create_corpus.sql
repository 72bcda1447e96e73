-- The stored corpus. Naming a column's compression spares DuckDB a trial of every other kind.
-- The linter cannot parse that clause.
-- noqa: disable=PRS,LT01
create schema if not exists work;

create table if not exists work.stored_sources (
    source_id integer,
    source varchar,
    label varchar,
    text_column varchar,
    bytes bigint,
    modified bigint,
    digest varchar
);

create table if not exists work.stored_documents (
    document_id integer,
    source_id integer,
    name varchar,
    metadata map(varchar, varchar)
);

create table if not exists work.stored_sentences (
    sentence_id integer,
    sentence varchar using compression fsst,
    form_ids integer[] using compression bitpacking,
    initial_form_id integer,
    sentence_hash bigint using compression uncompressed
);

create table if not exists work.stored_occurrences (
    sentence_id integer,
    document_id integer
);

create table if not exists work.stored_forms (
    form_id integer,
    form varchar,
    frequency bigint,
    initial_frequency bigint,
    form_hash bigint
);

create table if not exists work.stored_revision as
select '' as revision;
