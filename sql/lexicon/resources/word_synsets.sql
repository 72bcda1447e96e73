-- One row per corpus word and WordNet synset that it may mean: the first three senses of each of
-- its translations. Nouns and adjectives stand in for each other in Turkish, so both are tried.
select
    word_translations.word_id,
    wordnet_senses.synset_id,
    round(sum(
        word_translations.support / wordnet_senses.sense
        * case when (words.pos = 'Adj') = (wordnet_senses.pos = 'a') then 1e0 else 0.4e0 end
    ), 9) as weight
from word_translations
inner join words on word_translations.word_id = words.word_id
inner join wordnet_senses on word_translations.translation = wordnet_senses.lemma
where
    wordnet_senses.sense <= 3
    and wordnet_senses.pos != 'r'
    and (words.pos = 'Verb') = (wordnet_senses.pos = 'v')
group by word_translations.word_id, wordnet_senses.synset_id
