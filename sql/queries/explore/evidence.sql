-- One row per sentence that supports a pair, the most telling first.
select * from evidence
where relation = $relation and word = $word and related = $related
order by place
