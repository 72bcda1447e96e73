-- One row per form of a word in the synonym rules, with the token that an index should hold.
-- $words stand alone in a rule and are their own stems. $parts stand in a longer term, where they
-- may be inflected (cep telefonu).
with words as (
    select unnest(cast($words as varchar[])) as form
),

parts as (
    select unnest(cast($parts as varchar[])) as form
),

readings as (
    select
        tr_lower(form) as form,
        tr_lower(lemma) as stem,
        frequency
    from word_forms
    where regexp_full_match(form, '[\pL\pN]+')
),

part_stems as (
    select
        parts.form,
        coalesce(
            first(readings.stem order by readings.frequency desc, readings.stem), parts.form
        ) as stem
    from parts
    left join readings on parts.form = readings.form
    group by parts.form
),

stems as (
    select form as stem from words
    union
    select stem from part_stems
),

rival_readings as (
    select *
    from readings
    where form in (select wanted.form from readings as wanted semi join stems using (stem))
),

choices as (
    select stem as form, stem, 1 as precedence, 0 as frequency from stems
    union all
    select form, stem, 2 as precedence, 0 as frequency from part_stems
    union all
    select form, stem, 3 as precedence, sum(frequency) as frequency
    from rival_readings
    group by form, stem
),

chosen as (
    select form, stem
    from choices
    qualify row_number() over (partition by form order by precedence, frequency desc, stem) = 1
)

select form, stem
from chosen
semi join stems using (stem)
order by form collate tr, form
