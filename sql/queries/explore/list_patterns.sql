-- One row per pattern that links two items of a list.
select name, pattern from work.written_patterns
where relation = 'list'
order by pattern_id
