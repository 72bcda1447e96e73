-- One row per pair that a lexicon accepts, or that its review rejected, for use as a reference.
select
    relation,
    word,
    related,
    is_accepted as is_correct
from main.relations
where is_accepted or decision = 'reject'
