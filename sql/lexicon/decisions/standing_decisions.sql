-- One row per decided pair, with the latest decision on it. A symmetric pair appears both ways.
with pairs as (
    select
        decision_rows.decision_id,
        decision_rows.decision,
        decision_rows.relation,
        case when orders.is_turned then seconds.word_id else firsts.word_id end as word_id,
        case when orders.is_turned then firsts.word_id else seconds.word_id end as related_id
    from decision_rows
    inner join decided_words as firsts on decision_rows.word = firsts.written
    inner join decided_words as seconds on decision_rows.related = seconds.written
    inner join declared_relations as roles on decision_rows.relation = roles.relation
    cross join (values (false), (true)) as orders (is_turned)
    where firsts.word_id != seconds.word_id and (roles.is_symmetric or not orders.is_turned)
)

select * from pairs
qualify
    row_number() over (
        partition by pairs.relation, pairs.word_id, pairs.related_id
        order by pairs.decision_id desc, pairs.decision asc
    ) = 1
