-- One row per pair to review, the most doubtful first, with its three most telling sentences.
-- A null parameter filters nothing.
with chosen as materialized (
    select * from main.doubtful_pairs
    where
        (cast($relation as varchar) is null or relation = $relation)
        and (cast($word as varchar) is null or $word in (tr_fold(word), tr_fold(related)))
    order by doubt desc, relation asc, word asc, related asc
    limit $most
),

examples as (
    select
        evidence.relation,
        evidence.word,
        evidence.related,
        list(evidence.sentence order by evidence.place) as sentences
    from main.evidence
    semi join chosen using (relation, word, related)
    where evidence.place <= 3
    group by all
)

select
    chosen.*,
    coalesce(examples.sentences, []) as sentences
from chosen
left join examples using (relation, word, related)
order by chosen.doubt desc, chosen.relation asc, chosen.word asc, chosen.related asc
