-- The lemma or term that a typed word most likely means. `$whole` is a regular expression for its
-- spellings, and `$modifiers` and `$head` are those for its last word and what precedes that.
with heads as materialized (
    select
        words.word_id,
        words.word,
        words.pos,
        sum(stored_forms.frequency) as frequency
    from work.readings
    inner join work.stored_forms on readings.form_id = stored_forms.form_id
    inner join work.lemma_words as words on readings.lemma = words.word
    where regexp_full_match(readings.word, $head)
    group by all
),

meanings as materialized (
    select word_id, word, pos, frequency from work.words where regexp_full_match(word, $whole)
    union all
    select * from heads where $modifiers = ''
    union all
    select word_id, word, pos, frequency
    from work.words
    where
        $modifiers != ''
        and is_term
        and regexp_full_match(word, $modifiers || '[^ ]+')
        and head_id in (select heads.word_id from heads)
),

paired as (
    select word_id from work.lexicon_pairs semi join meanings using (word_id)
    union
    select related_id from work.lexicon_pairs
    where related_id in (select meanings.word_id from meanings)
)

select
    word,
    pos != 'Unk' as is_understood
from meanings
order by
    word_id in (select paired.word_id from paired) desc, word = $typed desc, frequency desc, word asc
limit 1
