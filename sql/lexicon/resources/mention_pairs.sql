-- One row per word and other word that its definitions use: in how many dictionaries, and in which
-- of them the other word's definitions use it in turn.
select
    forth.word_id,
    forth.related_id,
    count(*) as mentions,
    count(*) filter (where back.dictionary_id = 1) as first_dictionary,
    count(*) filter (where back.dictionary_id = 2) as second_dictionary,
    least(count(back.dictionary_id), 1) as any_dictionary
from definition_mentions as forth
left join definition_mentions as back
    on
        forth.word_id = back.related_id
        and forth.related_id = back.word_id
        and forth.dictionary_id = back.dictionary_id
group by forth.word_id, forth.related_id
