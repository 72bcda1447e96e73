-- The word, if it is spelt exactly so and has a candidate pair.
select word from work.lexicon_pairs
where word = $word
limit 1
