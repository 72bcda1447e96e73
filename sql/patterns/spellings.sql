-- One row per form in lower case. It takes the id of its first form.
select
    min(form_id) as spelling_id,
    word as spelling
from readings
group by word
order by spelling_id
