-- One row per noun that the dictionary lacks and that several unknown words inflect, with a
-- made-up noun that takes the same suffixes.
with splits as (
    select
        unknown_words.spelling,
        unknown_words.is_lower,
        left(unknown_words.spelling, -lengths.letters) as written_stem,
        right(unknown_words.spelling, lengths.letters) as ending
    from unknown_words
    inner join range(1, 11) as lengths (letters)
        on lengths.letters + 3 <= length(unknown_words.spelling)
),

inflections as (
    select
        splits.spelling,
        splits.is_lower,
        noun_endings.model,
        noun_endings.is_plural,
        case
            when noun_endings.devoiced = '' then splits.written_stem
            else left(splits.written_stem, -1) || noun_endings.devoiced
        end as stem,
        noun_endings.devoiced in ('p', 'ç', 't') as is_doubtful,
        contains(
            noun_endings.last_vowels,
            regexp_extract(splits.written_stem, '([aeıioöuü])[^aeıioöuü]*$', 1)
        ) as is_in_harmony
    from splits
    inner join noun_endings
        on
            splits.ending = noun_endings.ending
            and right(splits.written_stem, 1) = noun_endings.last_letter
    where regexp_matches(splits.written_stem, '[aeıioöuü]')
),

-- A loan may follow its sound and not its spelling (powerbankler), and -ı after d may hide a t.
-- Both guesses need the bare stem in the corpus.
plausible as (
    select
        inflections.*,
        bare.spelling is not null as is_seen_bare,
        inflections.is_lower or coalesce(bare.is_lower, false) as is_seen_lower
    from inflections
    left join unknown_words as bare on inflections.stem = bare.spelling
    where
        bare.spelling is not null
        or (not inflections.is_doubtful and (inflections.is_in_harmony or inflections.is_plural))
),

paradigms as (
    select
        stem,
        model,
        bool_or(is_seen_bare) as is_seen_bare,
        bool_or(is_in_harmony) as is_in_harmony,
        count(distinct spelling) + max(cast(is_seen_bare as integer)) as support
    from plausible
    group by stem, model
    having bool_or(is_seen_lower) and (bool_or(is_seen_bare) or bool_or(is_plural))
),

stems as (
    select *
    from paradigms
    where
        support >= case when length(stem) > 3 then 2 else 4 end
        -- Suffixes written apart from their numbers (1990 lar, 5 nci) are no nouns.
        and stem not in (select noun_endings.ending from noun_endings)
        and not regexp_matches(stem, '^(n[cd].*|l[ıiuü]k)$')
    qualify row_number() over (
            partition by stem order by support desc, is_in_harmony desc, model asc
        ) = 1
),

members as (
    select
        spelling,
        stem,
        model
    from plausible
    union
    select
        stem as spelling,
        stem,
        model
    from stems
    where is_seen_bare
),

-- Each word backs only its best-supported stem, or statinler would be the stem of statinlerin.
votes as (
    select
        stems.stem,
        stems.model
    from members
    inner join stems on members.stem = stems.stem and members.model = stems.model
    qualify row_number() over (
            partition by members.spelling
            order by
                stems.support desc,
                stems.is_seen_bare desc,
                length(stems.stem) desc,
                stems.stem desc
        ) = 1
)

select
    stem,
    model
from votes
group by stem, model
having count(*) >= 2
order by stem
