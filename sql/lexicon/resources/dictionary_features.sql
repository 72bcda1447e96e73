-- One row per synonym candidate: what the dictionaries say of it. A feature is null where its kind
-- of resource is absent, and 0 where the resource is silent.
with
-- Each column is the value for silence: 0 with the resource, and null without.
silence as (
    select
        (select min(0) from dictionary_entries) as dictionary,
        (select min(0) from dictionary_entries where dictionary_id = 2) as second_dictionary,
        (select min(0) from bilingual_entries) as bilingual
),

opposites as (
    select distinct
        word_segments.word_id,
        words.word_id as related_id
    from word_segments
    inner join words on word_segments.segment = words.word || ' karşıtı'
),

opposed as (
    select word_id, related_id, 1 as is_opposite from opposites
    union
    select related_id as word_id, word_id as related_id, 1 as is_opposite from opposites
)

select
    pairs.word_id,
    pairs.related_id,
    coalesce(uses.first_dictionary, silence.dictionary) as first_dictionary,
    coalesce(uses.second_dictionary, 0) + silence.second_dictionary as second_dictionary,
    coalesce(uses.any_dictionary, silence.dictionary) as any_dictionary,
    coalesce(uses.mentions, silence.dictionary) as mentions,
    coalesce(used.mentions, silence.dictionary) as mentioned_by,
    coalesce(forth.dictionaries, silence.dictionary) as defined_as,
    coalesce(back.dictionaries, silence.dictionary) as defines,
    coalesce(forth.closing, silence.dictionary) as defined_as_closing,
    coalesce(back.closing, silence.dictionary) as defines_closing,
    coalesce(forth.whole, silence.dictionary) as defined_as_whole,
    coalesce(back.whole, silence.dictionary) as defines_whole,
    coalesce(1e0 / forth.earliest_sense, silence.dictionary) as defined_as_earliness,
    coalesce(1e0 / back.earliest_sense, silence.dictionary) as defines_earliness,
    coalesce(opposed.is_opposite, silence.dictionary) as defined_as_opposite,
    coalesce(common.shared_segments, silence.dictionary) as shared_segments,
    coalesce(common.segment_cosine, silence.dictionary) as segment_cosine,
    coalesce(english.shared_translations, silence.bilingual) as shared_translations,
    coalesce(english.translation_jaccard, silence.bilingual) as translation_jaccard,
    coalesce(english.translation_cosine, silence.bilingual) as translation_cosine,
    coalesce(english.translation_support, silence.bilingual) as translation_support
from synonym_candidates as pairs
cross join silence
left join mention_pairs as uses
    on pairs.word_id = uses.word_id and pairs.related_id = uses.related_id
left join mention_pairs as used
    on pairs.word_id = used.related_id and pairs.related_id = used.word_id
left join defining_pairs as forth
    on pairs.word_id = forth.word_id and pairs.related_id = forth.related_id
left join defining_pairs as back
    on pairs.word_id = back.related_id and pairs.related_id = back.word_id
left join opposed
    on pairs.word_id = opposed.word_id and pairs.related_id = opposed.related_id
left join definition_overlaps as common
    on pairs.word_id = common.word_id and pairs.related_id = common.related_id
left join translation_pairs as english
    on pairs.word_id = english.word_id and pairs.related_id = english.related_id
