-- One row per decided pair whose words the corpus has, as of the last build: what the ranker learns
-- from. Blocking a word says nothing of whether its pairs are true, so it teaches nothing.
select
    relation,
    word_id,
    related_id,
    decision = 'accept' as is_correct
from standing_decisions
where word_id >= 0 and related_id >= 0
