-- The analyst's decisions. No node of the graph owns this table, so no build drops it.
create table if not exists work.stored_decisions (
    decision_id integer not null,
    decision varchar not null,
    relation varchar,
    word varchar not null,
    related varchar,
    decided_at timestamp not null
);
comment on table work.stored_decisions is
'One row per pair that a decision accepts or rejects, or word that it blocks.';
