-- One row per two words, both ways, that may be synonyms or antonyms: neighbours by vector, by G4
-- or by G7, words that a written pattern or an affix pairs, and the dictionaries' suggestions.
with common as materialized (
    select
        word_id,
        frequency,
        is_term
    from words
    where pos in ('Noun', 'Adj') and length(word) > 1
),

joined as (
    select
        least(written_examples.word_id, written_examples.related_id) as word_id,
        greatest(written_examples.word_id, written_examples.related_id) as related_id,
        -- A plain list says half as much as a pattern of contrast or of naming.
        sum(written_examples.matches * case patterns.relation when 'list' then 0.5 else 1 end)
            as weight,
        bool_or(patterns.relation = 'synonymy') as is_naming
    from written_examples
    inner join written_patterns as patterns on written_examples.pattern_id = patterns.pattern_id
    where written_examples.place = 1 and patterns.relation in ('synonymy', 'antonymy', 'list')
    group by all
),

weighed as materialized (
    select
        joined.*,
        firsts.frequency as word_frequency,
        seconds.frequency as related_frequency
    from joined
    inner join common as firsts on joined.word_id = firsts.word_id
    inner join common as seconds on joined.related_id = seconds.word_id
    -- Terms with one head have like vectors whatever they mean, so lists tell nothing of them.
    where joined.weight >= 1 and (joined.is_naming or not (firsts.is_term or seconds.is_term))
),

-- Each word's partners that it is joined to most often, for their frequency.
paired as (
    select word_id, related_id
    from (
        select word_id, related_id, weight / sqrt(50 + related_frequency) as strength, weight
        from weighed
        union all
        select related_id, word_id, weight / sqrt(50 + word_frequency) as strength, weight
        from weighed
    ) as partners
    qualify
        row_number() over (partition by word_id order by strength desc, related_id asc)
        <= case when weight >= 2 then 8 else 3 end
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
