-- One row per term and source that has it. Where terms overlap, the one that patterns see counts.
select
    uses.word_id,
    source_sentences.source_id,
    cast(count(*) as integer) as frequency
from found_term_stream as uses
inner join source_sentences on uses.sentence_id = source_sentences.sentence_id
group by uses.word_id, source_sentences.source_id
order by uses.word_id, source_sentences.source_id
