-- One row per synonym candidate, in one order, that is compared in WordNet.
select *
from synonym_candidates
where word_id < related_id
