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

    -- A term is evidence in itself: kılıç balığı is a kind of balık.
    select
        0 as pattern_id,
        relation,
        'head of a term' as name,
        'head of a term' as pattern,
        'trsem' as origin
    from declared_relations
    where relation = 'hyponymy'
)

select
    patterns.*,
    min(patterns.pattern_id) over (partition by patterns.relation, patterns.name, patterns.origin)
        as cue_id,
    coalesce(declared_relations.is_symmetric, true) as is_symmetric
from patterns
left join declared_relations on patterns.relation = declared_relations.relation
