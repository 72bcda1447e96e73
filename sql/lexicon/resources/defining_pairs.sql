-- One row per word and other word that is a whole segment of its definition: in how many
-- dictionaries, how plainly, and in which sense first.
select
    word_id,
    related_id,
    count(distinct dictionary_id) as dictionaries,
    count(distinct dictionary_id) filter (where is_closing) as closing,
    count(distinct dictionary_id) filter (where is_whole) as whole,
    min(sense) as earliest_sense
from word_segments
where word_id != related_id
group by word_id, related_id
