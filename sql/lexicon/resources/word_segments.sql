-- One row per segment of a corpus word's definition. related_id is the word that the whole segment
-- is, if any. A segment is closing when only such words follow it in its clause: that tells
-- "verilen karşılık, yanıt" from "elma, armut gibi meyveler".
with
segments as (
    select
        headwords.word_id,
        definition_segments.dictionary_id,
        definition_segments.entry_id,
        definition_segments.sense,
        definition_segments.clause,
        definition_segments.place,
        definition_segments.segment,
        named.word_id as related_id,
        named.word_id is not null or not contains(definition_segments.segment, ' ') as is_word
    from definition_segments
    inner join resource_words as headwords
        on
            headwords.part = 'headword'
            and definition_segments.dictionary_id = headwords.resource_id
            and definition_segments.word = headwords.spelling
    left join resource_words as named
        on
            named.part = 'segment'
            and definition_segments.dictionary_id = named.resource_id
            and definition_segments.segment = named.spelling
)

select
    word_id,
    dictionary_id,
    sense,
    segment,
    related_id,
    bool_and(is_word) over (
        partition by word_id, entry_id, clause order by place desc
    ) as is_closing,
    count(*) over (partition by word_id, entry_id) = 1 as is_whole
from segments
