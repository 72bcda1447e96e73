-- One row per accepted pair, a symmetric one once, with what the reference says of its two words.
-- Support in any sense outweighs a contradiction in another. The synsets are those that settle the
-- status, and for a new pair all of each word's.
with recursive pairs as materialized (
    select
        row_number() over (order by relations.relation, relations.word, relations.related)
            as pair_id,
        relations.relation,
        relations.word,
        relations.related,
        relations.score,
        roles.is_symmetric
    from main.relations
    inner join main.relation_types as roles on relations.relation = roles.relation
    where
        relations.is_accepted
        and (not roles.is_symmetric or relations.word < relations.related)
        and (cast($relation as varchar) is null or relations.relation = $relation)
),

senses as materialized (
    select distinct * from reference_senses
),

links as materialized (
    select distinct
        reference_links.*,
        roles.is_transitive and not roles.is_symmetric as is_transitive,
        roles.is_symmetric
    from reference_links
    inner join work.declared_relations as roles on reference_links.relation = roles.relation
),

-- Each pair of senses, as the pair has them and turned round.
sense_pairs as materialized (
    select
        pairs.pair_id,
        pairs.relation,
        firsts.node as word_node,
        seconds.node as related_node,
        orders.is_turned,
        case when orders.is_turned then seconds.node else firsts.node end as upper_node,
        case when orders.is_turned then firsts.node else seconds.node end as lower_node
    from pairs
    inner join senses as firsts on tr_fold(pairs.word) = firsts.folded
    inner join senses as seconds on tr_fold(pairs.related) = seconds.folded
    cross join (values (false), (true)) as orders (is_turned)
),

chains (relation, upper_node, lower_node, steps) as (
    select
        relation,
        upper_node,
        lower_node,
        1
    from links
    where
        is_transitive and is_correct
        and lower_node in (select sense_pairs.lower_node from sense_pairs)

    union

    select
        chains.relation,
        links.upper_node,
        chains.lower_node,
        chains.steps + 1
    from chains
    inner join links on chains.relation = links.relation and chains.upper_node = links.lower_node
    where links.is_correct and chains.steps < $longest_chain
),

-- What the reference states or implies between two nodes.
facts as (
    select relation, upper_node, lower_node, is_correct, is_symmetric, 1 as steps from links
    union all
    select distinct
        'synonymy' as relation,
        node as upper_node,
        node as lower_node,
        true as is_correct,
        true as is_symmetric,
        1 as steps
    from senses
    where synset_id is not null
    union all
    select relation, upper_node, lower_node, true as is_correct, false as is_symmetric, steps
    from chains
    where steps > 1
    union all
    -- A whole has the parts of its hypernyms.
    select
        links.relation,
        chains.lower_node as upper_node,
        links.lower_node,
        links.is_correct,
        links.is_symmetric,
        chains.steps + 1 as steps
    from chains
    inner join links on chains.upper_node = links.upper_node
    semi join sense_pairs
        on chains.lower_node = sense_pairs.upper_node and links.lower_node = sense_pairs.lower_node
    where chains.relation = 'hyponymy' and links.relation = 'meronymy' and links.is_correct
),

findings as (
    select
        sense_pairs.pair_id,
        sense_pairs.word_node,
        sense_pairs.related_node,
        facts.steps,
        facts.relation = sense_pairs.relation as is_own,
        sense_pairs.is_turned and not facts.is_symmetric as is_reversed,
        case
            when not facts.is_correct then 'contradicted'
            when is_reversed or not is_own then 'contradicted'
            when facts.steps = 1 then 'confirmed'
            else 'implied'
        end as status,
        case
            when not facts.is_correct then 'not ' when is_reversed then 'reversed ' else ''
        end || facts.relation as reference_says,
        -- A denial of this very pair outweighs a chain.
        case
            when status = 'confirmed' then 0
            when not facts.is_correct then 1
            when status = 'implied' then 2
            else 3
        end as precedence
    from sense_pairs
    inner join facts using (upper_node, lower_node)
    where
        case
            when not facts.is_correct then is_own and not is_reversed
            -- A chain in another relation contradicts nothing: a part may be a kind, far up.
            when not is_own then facts.steps = 1
            else true
        end
    qualify
        row_number() over (
            partition by sense_pairs.pair_id
            order by
                precedence, facts.steps, reference_says,
                sense_pairs.word_node, sense_pairs.related_node
        ) = 1
),

shown as (
    select
        sides.pair_id,
        sides.side,
        string_agg(senses.synset_id, ' | ' order by senses.synset_id) as synset_ids,
        string_agg(senses.gloss, ' | ' order by senses.synset_id) as glosses
    from (
        select pairs.pair_id, 'word' as side, pairs.word, findings.word_node as node
        from pairs
        left join findings using (pair_id)
        union all
        select pairs.pair_id, 'related' as side, pairs.related, findings.related_node as node
        from pairs
        left join findings using (pair_id)
    ) as sides
    inner join senses on tr_fold(sides.word) = senses.folded
    where sides.node is null or sides.node = senses.node
    group by sides.pair_id, sides.side
),

examples as (
    select
        evidence.relation,
        evidence.word,
        evidence.related,
        evidence.sentence
    from main.evidence
    semi join pairs using (relation, word, related)
    where evidence.place = 1
),

compared as (
    select
        pairs.relation,
        pairs.word,
        pairs.related,
        coalesce(findings.status, 'new') as status,
        pairs.score,
        findings.reference_says,
        findings.steps,
        firsts.pair_id is not null as has_word,
        seconds.pair_id is not null as has_related,
        firsts.synset_ids as word_synsets,
        seconds.synset_ids as related_synsets,
        firsts.glosses as word_glosses,
        seconds.glosses as related_glosses,
        examples.sentence
    from pairs
    left join findings on pairs.pair_id = findings.pair_id
    left join shown as firsts on pairs.pair_id = firsts.pair_id and firsts.side = 'word'
    left join shown as seconds on pairs.pair_id = seconds.pair_id and seconds.side = 'related'
    left join examples
        on
            pairs.relation = examples.relation
            and pairs.word = examples.word
            and pairs.related = examples.related
)

select * from compared
where list_contains(cast($statuses as varchar[]), status)
order by
    list_position(cast($statuses as varchar[]), status) asc,
    relation asc,
    score desc,
    word asc,
    related asc
