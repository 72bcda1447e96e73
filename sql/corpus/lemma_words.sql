-- One row per lemma, under its most frequent part of speech.
with uses as (
    select
        readings.lemma,
        readings.pos,
        sum(stored_forms.frequency) as frequency
    from readings
    inner join stored_forms on readings.form_id = stored_forms.form_id
    group by readings.lemma, readings.pos

    union all

    -- benzinli makes benzin a word, even where the text never has it alone.
    select distinct
        stem as lemma,
        'Noun' as pos,
        0 as frequency
    from readings
    where stem is not null
)

select
    cast(row_number() over (order by lemma) as integer) as word_id,
    lemma as word,
    max_by(pos, (frequency, pos)) as pos,
    cast(sum(frequency) as bigint) as frequency
from uses
group by lemma
