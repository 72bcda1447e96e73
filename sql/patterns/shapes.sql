-- One row per distinct grammar of a form, with its traits alone and as the head of a term.
with distinct_shapes as (
    select distinct
        pos,
        features,
        other_features
    from readings
),

flags as (
    select
        *,
        '+' || features || '+' || coalesce(other_features, '') || '+' as possible,
        features in ('', 'With', 'Without') as is_bare,
        regexp_matches(features, '^(With|Without)?\+?(Pl)?$') as is_open,
        -- evi may be "its house" in the nominative, whichever analysis was chosen.
        not regexp_matches(features, 'Dat|Loc|Abl|Gen|Ins|Equ|Cop|Rel|Past$|Narr$|Cond|While')
        and (features not like '%Acc' or other_features like '%P3%') as is_nominative,
        regexp_matches(features, 'P[12](sg|pl)') as is_personal,
        -- An adjective that is inflected is used as a noun: görevliler.
        pos in ('Noun', 'Prop') or (pos = 'Adj' and not is_bare) as is_nominal
    from distinct_shapes
),

held as (
    select
        flags.pos,
        flags.features,
        flags.other_features,
        traits.flag,
        case traits.trait
            when flags.pos then true
            when 'Nominal' then flags.is_nominal
            when 'Content' then flags.pos in ('Noun', 'Prop', 'Adj')
            when 'Item' then flags.pos in ('Noun', 'Prop', 'Adj', 'Unk')
            when 'Mod' then flags.pos in ('Adj', 'Det', 'Num') and flags.is_bare
            when 'Nom' then flags.is_nominative
            when 'Open' then flags.is_open
            when 'Bare'
                then flags.is_bare or (flags.pos = 'Verb' and flags.features like '%Inf_')
            -- evleri is plural with P3sg, or singular with P3pl: third person either way.
            when 'P3sg' then flags.possible like '%+P3%'
            else contains(flags.possible, '+' || traits.trait || '+')
        end as as_word,
        -- The possessive of cep telefonu marks the compound and no possessor.
        case traits.trait
            when 'Term' then true
            when 'Open' then flags.is_nominative and not flags.is_personal
            when 'Bare'
                then flags.is_nominative and not flags.is_personal and flags.features not like 'Pl%'
            else as_word
        end as as_term
    from flags
    cross join traits
)

select
    pos,
    features,
    other_features,
    cast(coalesce(sum(flag) filter (where as_word), 0) as bigint) as traits,
    cast(sum(flag) filter (where as_term) as bigint) as term_traits
from held
group by pos, features, other_features
