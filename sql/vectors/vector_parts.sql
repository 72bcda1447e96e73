{{ config(kind='scratch') }}
-- One row per word that has a vector, with the two lemmas that make it: a lemma is both.
with trained as (
    select
        lemma_words.word_id,
        lemma_words.word,
        lemma_words.pos
    from lemma_words
    inner join stored_vectors on lemma_words.word = stored_vectors.trained_word
)

select
    word_id,
    word as head,
    word as modifier
from trained
where pos not in ('Verb', 'Adv')

union all

select
    term_words.word_id,
    heads.word as head,
    coalesce(modifiers.word, heads.word) as modifier
from term_words
inner join trained as heads on term_words.head_id = heads.word_id
left join trained as modifiers on term_words.modifier_id = modifiers.word_id
