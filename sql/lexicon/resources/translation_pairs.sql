-- One row per ordered pair of words with a translation in common, and how much they share.
with
sizes as (
    select
        word_id,
        count(*) as translations,
        sqrt(sum(weight * weight)) as norm
    from word_translations
    group by word_id
),

shared as (
    select
        own.word_id,
        other.word_id as related_id,
        count(*) as translations,
        sum(own.weight * other.weight) as product,
        max(least(own.support, other.support)) as support
    from word_translations as own
    inner join word_translations as other
        on own.translation = other.translation and own.word_id != other.word_id
    group by own.word_id, other.word_id
)

select
    shared.word_id,
    shared.related_id,
    shared.translations as shared_translations,
    shared.support as translation_support,
    1e0 * shared.translations
    / (own.translations + other.translations - shared.translations) as translation_jaccard,
    round(shared.product / own.norm / other.norm, 9) as translation_cosine
from shared
inner join sizes as own on shared.word_id = own.word_id
inner join sizes as other on shared.related_id = other.word_id
