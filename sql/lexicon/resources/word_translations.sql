-- One row per corpus word and English translation. Each bilingual that gives it adds to its
-- support, less so for a late sense. The weight also discounts a translation of many words.
with
senses as (
    select
        resource_words.word_id,
        bilingual_entries.translation,
        min(bilingual_entries.sense) as sense
    from bilingual_entries
    inner join resource_words
        on
            resource_words.part = 'translated'
            and bilingual_entries.bilingual_id = resource_words.resource_id
            and bilingual_entries.word = resource_words.spelling
    group by resource_words.word_id, bilingual_entries.translation, bilingual_entries.bilingual_id
),

-- Rounding keeps the order in which threads add from reaching any ranking.
supports as (
    select
        word_id,
        translation,
        round(sum(1e0 / sqrt(sense)), 9) as support
    from senses
    group by word_id, translation
)

select
    word_id,
    translation,
    support,
    support / ln(1 + count(*) over (partition by translation)) as weight
from supports
