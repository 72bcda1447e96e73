-- One row per relation, set of candidates, ranking and measure of the first paper: precision,
-- averaged over targets. No pair that the ranker was taught is a candidate. Hyponymy, and a user's
-- relation, are cut at R, the number of right candidates; a target with none has no such cut.
-- A list that is shorter than its cut counts at its own length.
with scored as materialized (
    select
        scored_pairs.relation,
        scored_pairs.word_id,
        scored_pairs.related_id,
        scored_pairs.score
    from work.scored_pairs
    semi join eval_targets using (relation, word_id)
),

paper as materialized (
    select
        paper_relations.relation,
        eval_targets.word_id,
        words.word_id as related_id,
        cast(paper_relations.tpf as double) as tpf,
        cast(paper_relations.dpf as double) as dpf,
        cast(paper_relations.w2vs as double) as w2vs,
        scored.score
    from main.paper_relations
    inner join eval_targets
        on
            paper_relations.relation = eval_targets.relation
            and paper_relations.word = eval_targets.word
    inner join work.words on paper_relations.related = words.word
    left join scored
        on
            paper_relations.relation = scored.relation
            and eval_targets.word_id = scored.word_id
            and words.word_id = scored.related_id
),

merits as (
    select 'paper' as candidates, relation, word_id, related_id, ranking, merit
    from paper unpivot include nulls (merit for ranking in (tpf, dpf, w2vs, score))
    union all
    select 'trsem' as candidates, relation, word_id, related_id, 'score' as ranking, score as merit
    from scored
),

ranked as (
    select
        merits.relation,
        merits.candidates,
        merits.ranking,
        merits.word_id,
        eval_gold.word is not null as is_right,
        count(eval_gold.word) over (
            partition by merits.relation, merits.candidates, merits.ranking, merits.word_id
        ) as right_candidates,
        row_number() over (
            partition by merits.relation, merits.candidates, merits.ranking, merits.word_id
            order by merits.merit desc nulls last, related_words.word asc
        ) as place
    from merits
    inner join work.words on merits.word_id = words.word_id
    inner join work.words as related_words on merits.related_id = related_words.word_id
    left join eval_gold
        on
            merits.relation = eval_gold.relation
            and words.folded = eval_gold.word
            and related_words.folded = eval_gold.related
    anti join work.labelled_pairs
        on
            merits.relation = labelled_pairs.relation
            and merits.word_id = labelled_pairs.word_id
            and merits.related_id = labelled_pairs.related_id
),

cuts (relation, cut) as (
    values
        ('meronymy', 10), ('meronymy', 20), ('meronymy', 30), ('meronymy', 40), ('meronymy', 50),
        ('antonymy', 1), ('synonymy', 1)
),

by_target as (
    select
        ranked.relation,
        ranked.candidates,
        ranked.ranking,
        cuts.cut,
        avg(cast(ranked.is_right as integer)) as share
    from ranked
    left join cuts on ranked.relation = cuts.relation
    where ranked.place <= coalesce(cuts.cut, ranked.right_candidates)
    group by ranked.relation, ranked.candidates, ranked.ranking, cuts.cut, ranked.word_id
)

select
    relation,
    candidates,
    'P@' || coalesce(cast(cut as varchar), 'R') as measure,
    count(*) filter (where ranking = 'score') as targets,
    avg(share) filter (where ranking = 'tpf') as tpf,
    avg(share) filter (where ranking = 'dpf') as dpf,
    avg(share) filter (where ranking = 'w2vs') as w2vs,
    avg(share) filter (where ranking = 'score') as score
from by_target
group by relation, candidates, cut
order by relation, candidates, cut
