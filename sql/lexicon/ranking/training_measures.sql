-- One row per training pair, with a column for each feature of the pair.
select candidate_measures.*
from candidate_measures
semi join training_pairs using (pair_id)
