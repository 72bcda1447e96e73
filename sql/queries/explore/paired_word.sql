-- A row if a word that is spelt exactly so has a candidate pair.
select distinct asked from work.word_pairs
where asked = $word
