-- One row per relation and pair that the ranker will score, with the totals of its patterns.
with relation_sizes as (
    select
        relation,
        count(*) as pairs
    from pair_counts
    group by relation
),

attested as (
    select
        pair_counts.relation,
        pair_counts.word_id,
        pair_counts.related_id
    from pair_counts
    inner join relation_sizes on pair_counts.relation = relation_sizes.relation
    inner join declared_relations as roles on pair_counts.relation = roles.relation
    inner join members as words on pair_counts.word_id = words.word_id
    inner join members as related_words on pair_counts.related_id = related_words.word_id
    where
        (roles.takes_names or 'Prop' not in (words.pos, related_words.pos))
        -- A name is no class.
        and not (roles.relation = 'hyponymy' and words.pos = 'Prop')
        and (pair_counts.phrase_cues > 0 or pair_counts.matches > 2 or roles.is_symmetric)
        -- Where patterns find a flood of pairs, one match says nothing.
        and (
            relation_sizes.pairs < 1e6
            or (pair_counts.strength >= 3 and pair_counts.cue_count > 1 and pair_counts.matches > 2)
        )
    qualify
        row_number() over (
            partition by pair_counts.relation, pair_counts.word_id
            order by
                pair_counts.strength desc, related_words.frequency desc, related_words.word_id asc
        ) <= (case when roles.is_symmetric then 10 else 400 end)
),

alike as (
    select
        roles.relation,
        synonym_candidates.word_id,
        synonym_candidates.related_id
    from synonym_candidates
    cross join declared_relations as roles
    left join (
        select distinct word_id, related_id from pair_counts where relation in ('antonymy', 'list')
    ) as coordinated using (word_id, related_id)
    left join (
        select word_id, related_id from neighbours where profile = 0 and place <= 3
    ) as nearest using (word_id, related_id)
    where
        roles.relation = 'synonymy'
        or (roles.relation = 'antonymy' and coalesce(coordinated.word_id, nearest.word_id) > 0)
),

proposed as (
    select attested.* from attested
    inner join declared_relations as roles on attested.relation = roles.relation
    cross join corpus_size
    -- In a large corpus, synonyms and antonyms are alike as well as paired.
    where roles.relation not in ('synonymy', 'antonymy') or corpus_size.tokens < 5e6
    union all
    select * from alike
    union all
    select
        'antonymy' as relation,
        word_id,
        related_id
    from affixed_pairs
),

pairs as (
    select distinct
        proposed.relation,
        case when orders.is_turned then proposed.related_id else proposed.word_id end as word_id,
        case when orders.is_turned then proposed.word_id else proposed.related_id end as related_id
    from proposed
    inner join declared_relations as roles on proposed.relation = roles.relation
    inner join (values (false), (true)) as orders (is_turned)
        on roles.is_symmetric >= orders.is_turned
)

select
    cast(row_number() over (order by relation, word_id, related_id) as integer) as pair_id,
    relation,
    word_id,
    related_id,
    {%- for column in (
        'matches', 'direct_matches', 'balance', 'cue_count', 'tpf', 'dpf', 'distance', 'strength'
    ) %}
    coalesce(pair_counts.{{ column }}, 0) as {{ column }},
    {%- endfor %}
    coalesce(pair_documents.documents, sign(pair_counts.matches), 0) as documents
from pairs
left join pair_counts using (relation, word_id, related_id)
left join pair_documents using (relation, word_id, related_id)
