-- One row per cue. Discovered patterns have no weights of their own, so they share one feature.
select distinct
    cue_id,
    relation,
    origin,
    is_symmetric,
    case
        when origin = 'discovered' then relation || ': discovered'
        when origin = 'paper' then relation || ': paper ' || name
        else relation || ': ' || name
    end as feature
from all_patterns
