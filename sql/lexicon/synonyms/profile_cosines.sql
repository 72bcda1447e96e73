{{ config(kind='scratch') }}
-- One row per synonym candidate, in one order, with the cosine of each pair of its profiles.
{% from 'features.jinja' import PROFILES %}
with pairs as (
    -- Walking the rarer word's contexts is the shorter way.
    select
        synonym_candidates.word_id,
        synonym_candidates.related_id,
        case when firsts.frequency < seconds.frequency then firsts.word_id else seconds.word_id end
            as rarer_id,
        firsts.word_id + seconds.word_id - rarer_id as commoner_id
    from synonym_candidates
    inner join lemma_words as firsts on synonym_candidates.word_id = firsts.word_id
    inner join lemma_words as seconds on synonym_candidates.related_id = seconds.word_id
    where synonym_candidates.word_id < synonym_candidates.related_id
),

cells as materialized (
    select
        word_id,
        profile,
        cast(context_id as bigint) * 16 + profile as cell,
        weight
    from profiles
    where word_id in (select synonym_candidates.word_id from synonym_candidates)
),

products as (
    select
        pairs.word_id,
        pairs.related_id,
        rarer.profile,
        sum(cast(rarer.weight as double) * commoner.weight) as cosine
    from pairs
    left join cells as rarer on pairs.rarer_id = rarer.word_id
    left join cells as commoner
        on
            rarer.cell + (cast(pairs.commoner_id as bigint) << 35)
            = commoner.cell + (cast(commoner.word_id as bigint) << 35)
    where coalesce(commoner.weight, 0) > 0
    group by all
)

select
    {%- for name in PROFILES %}
    cast(round(coalesce(max(cosine) filter (where profile = {{ loop.index }}), 0), 3) as float)
        as {{ name }},
    {%- endfor %}
    word_id,
    related_id
from products
group by word_id, related_id
