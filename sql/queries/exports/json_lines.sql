-- One row per selected pair, as JSON.
select to_json(selected) as line
from selected
