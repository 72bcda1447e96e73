-- Stores the rows of `new_decisions`. Times are in UTC.
insert into work.stored_decisions
select
    decision_id,
    decision,
    relation,
    word,
    related,
    date_trunc('second', make_timestamp(epoch_us(now()))) as decided_at
from new_decisions
