-- One row per judged candidate that is a fair sample of this lexicon's. An example that was drawn
-- for its score in another kind of build is right more often than its evidence here would say.
with build as (
    select
        smallness,
        case
            when exists (select 1 from work.resource_candidates) then 'resources'
            when tokens < 1e7 then 'small'
            else 'large'
        end as kind
    from work.corpus_size
)

select
    pairs.*,
    build.smallness
from work.training_pairs as pairs
cross join build
where
    pairs.origin in ('example', 'decision')
    and (
        pairs.drawn_from is null
        or contains(pairs.drawn_from, build.kind)
        or (build.kind = 'resources' and contains(pairs.drawn_from, 'large'))
    )
    -- Resources count in the second round only, and for synonyms and antonyms only.
    and (
        build.kind != 'resources'
        or ($round = 'second' and pairs.relation in ('synonymy', 'antonymy'))
    )
