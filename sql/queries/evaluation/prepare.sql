-- Makes the temporary tables that every measure reads, from `gold_rows` and `target_rows`. Gives
-- one row per relation that has targets.
create or replace temp table eval_gold as
select distinct
    gold_rows.relation,
    tr_fold(case when orders.is_turned then gold_rows.related else gold_rows.word end) as word,
    tr_fold(case when orders.is_turned then gold_rows.word else gold_rows.related end) as related
from gold_rows
inner join main.relation_types as roles on gold_rows.relation = roles.relation
cross join (values (false), (true)) as orders (is_turned)
where gold_rows.is_correct and (roles.is_symmetric or not orders.is_turned);

-- A target is a word that the gold standard has an answer for. Of the corpus's spellings, one
-- that was listed stands for it, else a common word before a name, else the most frequent.
create or replace temp table eval_targets as
select
    answered.relation,
    words.word_id,
    words.word,
    words.folded
from (select distinct relation, word from eval_gold) as answered
inner join work.words on answered.word = words.folded
left join target_rows on words.folded = tr_fold(target_rows.word)
where
    target_rows.word is not null
    or (select count(listed.word) = 0 from target_rows as listed)
qualify
    row_number() over (
        partition by answered.relation, words.folded
        order by
            words.word = target_rows.word desc, words.pos = 'Prop' asc,
            words.frequency desc, words.word_id asc
    ) = 1;

select
    relation,
    count(*) as targets
from eval_targets
group by relation
order by relation;
