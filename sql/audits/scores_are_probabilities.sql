-- Every score lies between 0 and 1, and no word is related to itself.
select * from lexicon_pairs
where score is null or score not between 0 and 1 or word = related
