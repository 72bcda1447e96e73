-- One row per two words, both ways, that may be synonyms or antonyms: neighbours by vector, by G4
-- or by G7, words that a written pattern or an affix pairs, and the dictionaries' suggestions.
with paired as (
    select
        written_examples.word_id,
        written_examples.related_id
    from written_examples
    inner join written_patterns on written_examples.pattern_id = written_patterns.pattern_id
    inner join compact_vectors as firsts on written_examples.word_id = firsts.word_id
    inner join compact_vectors as seconds on written_examples.related_id = seconds.word_id
    left join term_words on greatest(firsts.word_id, seconds.word_id) = term_words.word_id
    cross join corpus_size
    where
        written_examples.place = 1
        and written_patterns.relation in ('synonymy', 'antonymy', 'list')
        and case
            when written_patterns.relation = 'synonymy' then true
            -- Terms with one head have like vectors whatever they mean, so lists tell nothing.
            when term_words.word_id is not null then false
            when written_patterns.relation = 'antonymy' then true
            else written_examples.matches > 2 or written_patterns.name = 'or'
        end
        and (
            corpus_size.tokens < 5e6
            or array_inner_product(firsts.vector, seconds.vector) > 0.4
            or (written_patterns.relation = 'synonymy' and written_examples.matches > 1)
        )
),

proposed as (
    select word_id, related_id from neighbours
    union all
    select word_id, related_id from affixed_pairs
    union all
    select word_id, related_id from paired
    union all
    select word_id, related_id from resource_candidates
),

common as (
    select word_id from words where pos in ('Noun', 'Adj') and length(word) > 1
),

pairs as (
    select distinct
        least(proposed.word_id, proposed.related_id) as word_id,
        greatest(proposed.word_id, proposed.related_id) as related_id
    from proposed
    semi join common as firsts on proposed.word_id = firsts.word_id
    semi join common as seconds on proposed.related_id = seconds.word_id
)

select * from pairs
union all
select
    related_id as word_id,
    word_id as related_id
from pairs
