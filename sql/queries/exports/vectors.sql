-- One row per vector, the commonest word first, as readers that load only the first rows expect.
with frequencies as (
    select
        word,
        max(frequency) as frequency
    from (
        select lemma as word, frequency from lemmas
        union all
        select term as word, frequency from terms
    ) as counted
    group by word
),

keyed as (
    select
        word_vectors.word,
        regexp_replace(word_vectors.word, '[\s\pZ]', '_', 'g') as vector_key,
        coalesce(frequencies.frequency, 0) as frequency
    from word_vectors
    left join frequencies on word_vectors.word = frequencies.word
    where word_vectors.word in (select unnest(cast($words as varchar[])))
    qualify row_number() over (partition by vector_key order by word_vectors.word) = 1
)

select
    keyed.vector_key || ' ' || array_to_string(word_vectors.vector, ' ') as line,
    count(*) over () as vector_count,
    len(word_vectors.vector) as dimensions
from keyed
inner join word_vectors on keyed.word = word_vectors.word
order by keyed.frequency desc, keyed.word collate tr, keyed.word
