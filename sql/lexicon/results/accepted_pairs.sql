-- One row per accepted pair. Of pairs that reach their threshold and contradict each other, the
-- surer one stands: two words hold one calibrated relation, a relation that is not symmetric holds
-- one way, and a transitive one has no cycle. A decision is surer than any score, and a later
-- decision than an earlier.
with recursive passing as materialized (
    select
        judged_pairs.*,
        roles.is_symmetric,
        roles.is_transitive,
        -- A user's own relation may overlap with any other.
        case
            when roles.relation in (select prior_rows.relation from prior_rows) then ''
            else roles.relation
        end as rivalry,
        row_number() over (
            order by
                judged_pairs.decision_id desc nulls last,
                judged_pairs.score desc,
                judged_pairs.relation asc,
                judged_pairs.word_id asc,
                judged_pairs.related_id asc
        ) as place
    from judged_pairs
    inner join declared_relations as roles on judged_pairs.relation = roles.relation
    where coalesce(judged_pairs.decision = 'accept', judged_pairs.score >= roles.threshold)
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
    where is_transitive and not is_symmetric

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
