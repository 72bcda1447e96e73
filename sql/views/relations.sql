-- One row per candidate pair. `score` is the probability that it is right, where `is_calibrated`.
-- `round` is the bootstrapping round that accepted it, and `is_instance` marks a name.
select * exclude (pair_id, word_id, related_id)
from lexicon_pairs
