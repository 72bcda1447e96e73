-- The lemma or term that a typed word most likely means. `$whole` is a regular expression for its
-- spellings, and `$modifiers` and `$head` are those for its last word and what precedes that.
-- A word that is not listed, as a term or in a dictionary, may be the corpus's own misspelling.
with heads as materialized (
    select
        words.word_id,
        words.word,
        sum(stored_forms.frequency) as frequency,
        bool_or(readings.origin in ('dictionary', 'user')) as is_listed
    from work.readings
    inner join work.stored_forms on readings.form_id = stored_forms.form_id
    inner join work.lemma_words as words on readings.lemma = words.word
    where regexp_full_match(readings.word, $head)
    group by all
),

meanings as materialized (
    select word_id, word, frequency, is_term as is_listed
    from work.words
    where regexp_full_match(word, $whole)
    union all
    select * from heads where $modifiers = ''
    union all
    select word_id, word, frequency, true as is_listed
    from work.words
    where
        $modifiers != ''
        and is_term
        and regexp_full_match(word, $modifiers || '[^ ]+')
        and head_id in (select heads.word_id from heads)
    union all
    -- Review may have added a word that the corpus lacks.
    select word_id, word, 0 as frequency, true as is_listed
    from work.decided_words
    where regexp_full_match(word, $whole)
),

paired as (
    select asked from work.word_pairs where asked in (select meanings.word from meanings)
)

select
    word,
    max(frequency) as frequency,
    bool_or(is_listed) as is_listed
from meanings
group by word
order by
    word in (select paired.asked from paired) desc,
    word = $typed desc,
    max(meanings.frequency) desc,
    word asc
limit 1
