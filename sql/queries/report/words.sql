-- One row per word of an accepted pair, in Turkish order.
with ends as (
    select word, word_pos as pos from relations where is_accepted
    union
    select related as word, related_pos as pos from relations where is_accepted
),

counted as (
    select lemma as word, frequency from lemmas
    union all
    select term as word, frequency from terms
)

select
    ends.word,
    min(ends.pos) as pos,
    coalesce(max(counted.frequency), 0) as frequency
from ends
left join counted on ends.word = counted.word
group by ends.word
order by ends.word collate tr, ends.word
