-- One row per blocked word, with the latest decision that blocks it.
select
    decided_words.word_id,
    max(decision_rows.decision_id) as decision_id
from decision_rows
inner join decided_words on decision_rows.word = decided_words.written
where decision_rows.decision = 'block'
group by decided_words.word_id
