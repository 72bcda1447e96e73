-- The `$limit` lemmas whose vectors are nearest to that of `$word`.
select * from word_similarities
where word = $word
order by similarity desc, related asc
limit $limit
