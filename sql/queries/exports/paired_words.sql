-- One row per word of an accepted pair, or of any candidate if those are exported too.
select distinct unnest([word, related]) as word
from relations
where is_accepted or $candidates
