-- One row: the tokens of the distinct sentences, punctuation included. Runs in DuckDB.
select sum(frequency) as tokens
from work.stored_forms
