-- A row if a word that is spelt exactly so has a candidate pair.
select true as is_paired from work.word_pairs
where asked = $word
limit 1 -- noqa: AM09
