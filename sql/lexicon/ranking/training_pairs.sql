-- One row per candidate that the ranker learns from. A relation without prior weights also takes
-- a sample of its other candidates as wrong, as most are.
select
    candidates.pair_id,
    candidates.relation,
    candidates.word_id,
    candidates.related_id,
    coalesce(labelled_pairs.is_correct, false) as is_correct,
    coalesce(labelled_pairs.origin, 'unlabelled') as origin,
    labelled_pairs.drawn_from,
    -- Seeds are the clearest pairs rather than typical ones, so they say less than a judged
    -- candidate. A symmetric pair is here twice.
    case labelled_pairs.origin when 'decision' then 3e0 when 'example' then 1e0 else 0.25 end
    / case when roles.is_symmetric then 2 else 1 end as importance
from candidates
inner join declared_relations as roles using (relation)
left join labelled_pairs using (relation, word_id, related_id)
where
    labelled_pairs.origin is not null
    or candidates.relation not in (select prior_rows.relation from prior_rows)
qualify
    labelled_pairs.origin is not null
    or row_number() over (
        partition by candidates.relation, labelled_pairs.origin
        order by cast(candidates.pair_id as bigint) * 2654435761 % 4294967296
    ) <= 2000
