-- One row per pair with `$word` on either side, by role and then the best first.
select * from word_relations
where word = $word and (is_accepted or $candidates) and relation = coalesce($relation, relation)
order by relation asc, role asc, score desc, found asc
