-- One row per lemma or term. `head_id` is a term's last word, and a lemma itself.
select
    word_id,
    word,
    pos,
    frequency,
    false as is_term,
    word_id as head_id,
    tr_fold(word) as folded
from lemma_words

union all

select
    word_id,
    word,
    case kind when 'name' then 'Prop' else 'Noun' end as pos,
    frequency,
    true as is_term,
    head_id,
    folded
from term_words
