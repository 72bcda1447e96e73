-- One row per relation, round and feature: the shipped weight for a corpus of this size. A relation
-- that has no weights of its own takes those for `any`, and its scores are not calibrated.
with relations as (
    select
        relation,
        relation in (select prior_rows.relation from prior_rows) as is_calibrated
    from declared_relations
)

select
    relations.relation,
    relations.is_calibrated,
    prior_rows.round,
    prior_rows.feature,
    prior_rows.weight + prior_rows.when_small * corpus_size.smallness as weight
from relations
inner join prior_rows
    on
        prior_rows.relation
        = case when relations.is_calibrated then relations.relation else 'any' end
cross join corpus_size
