-- The sentences that a tried pattern reads: `$most` of those in `possible`, evenly spread. They
-- hide the table of the same name, so that the build's own models run on them alone.
create temporary table stored_sentences as
with numbered as (
    select
        sentence_id,
        row_number() over (order by sentence_id) as place
    from possible
)

select
    sentence_id,
    form_ids
from work.stored_sentences
where
    sentence_id in (
        select numbered.sentence_id from numbered where (numbered.place * $most) % $possible < $most
    )
