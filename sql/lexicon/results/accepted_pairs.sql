-- One row per accepted pair. Of pairs that reach their threshold and contradict each other, the
-- surer one stands: two words hold one calibrated relation, a relation that is not symmetric holds
-- one way, and a transitive one has no cycle.
with recursive passing as materialized (
    select
        scored_pairs.*,
        roles.is_symmetric,
        roles.is_transitive,
        -- A user's own relation may overlap with any other.
        case
            when roles.relation in (select prior_rows.relation from prior_rows) then ''
            else roles.relation
        end as rivalry,
        row_number() over (
            order by scored_pairs.score desc, scored_pairs.relation asc, scored_pairs.pair_id asc
        ) as place
    from scored_pairs
    inner join declared_relations as roles on scored_pairs.relation = roles.relation
    where scored_pairs.score >= roles.threshold
),

unrivalled as materialized (
    select * from passing
    window
        rivals as (
            partition by rivalry, least(word_id, related_id), greatest(word_id, related_id)
            order by place
        )
    qualify
        first_value(relation) over rivals = relation
        and (is_symmetric or first_value(place) over rivals = place)
),

-- From each pair's narrower word, every word that surer pairs lead down to.
below (relation, place, top_id, reached_id) as (
    select
        relation,
        place,
        word_id,
        related_id
    from unrivalled
    where is_transitive

    union

    select
        below.relation,
        below.place,
        below.top_id,
        unrivalled.related_id
    from below
    inner join unrivalled
        on below.relation = unrivalled.relation and below.reached_id = unrivalled.word_id
    where unrivalled.place < below.place
)

select
    relation,
    word_id,
    related_id
from unrivalled
where place not in (select below.place from below where below.top_id = below.reached_id)
