-- One row per term and source that has it. Where terms overlap, the one that patterns see counts.
select
    tokens.word_0 as word_id,
    source_sentences.source_id,
    cast(count(*) as integer) as frequency
from phrase_stream as tokens
inner join term_words on tokens.word_0 = term_words.word_id
inner join source_sentences on tokens.sentence_id = source_sentences.sentence_id
group by tokens.word_0, source_sentences.source_id
order by tokens.word_0, source_sentences.source_id
