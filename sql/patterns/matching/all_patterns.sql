-- One row per pattern in use. Patterns of one relation and name are one cue: one kind of evidence.
with patterns as (
    select
        pattern_id,
        relation,
        name,
        pattern,
        origin
    from written_patterns
    where pass != 'profile'

    union all

    select
        pattern_id,
        relation,
        name,
        pattern,
        origin
    from discovered_patterns

    union all

    -- A term is evidence in itself: kılıç balığı is a balık, and so may be the hamsi of
    -- hamsi balığı.
    select
        term_patterns.pattern_id,
        declared_relations.relation,
        term_patterns.name,
        term_patterns.name as pattern,
        'trsem' as origin
    from declared_relations
    cross join (
        values (0, 'head of a term'), (-1, 'modifier of a term')
    ) as term_patterns (pattern_id, name)
    where declared_relations.relation = 'hyponymy'

    union all

    -- What shows two words to be alike where no pattern joins them.
    select
        pattern_id,
        'list' as relation,
        name,
        name as pattern,
        'trsem' as origin
    from (
        values (-2, 'within eight words'), (-3, 'in the same context')
    ) as likenesses (pattern_id, name)
)

select
    patterns.*,
    min(patterns.pattern_id) over (partition by patterns.relation, patterns.name, patterns.origin)
        as cue_id,
    coalesce(declared_relations.is_symmetric, true) as is_symmetric
from patterns
left join declared_relations on patterns.relation = declared_relations.relation
