-- A pair stands once in each relation.
select
    relation,
    word,
    related
from lexicon_pairs
group by all
having count(*) > 1
