-- One row per window: two words with at most three between them, and with or without the word on
-- either side. X is the first word. Filter it: a large corpus has billions.
{% from 'windows.jinja' import outer_words, suffixes %}
with parts as not materialized (
    select
        window_parts.*,
        readings.lemma,
        readings.word as literal
    from window_parts
    inner join readings on window_parts.form_id = readings.form_id
),

places as (
    select
        sentence_id,
        form_ids,
        unnest(form_ids) as form_id,
        generate_subscripts(form_ids, 1) as place
    from stored_sentences
)

select
    places.sentence_id,
    firsts.lemma as x,
    seconds.lemma as y,
    concat_ws(
        ' ',
        lefts.word,
        'X' || {{ suffixes('firsts.slot', 'firsts.kind') }},
        middles_1.word,
        middles_2.word,
        middles_3.word,
        'Y' || {{ suffixes('seconds.slot', 'seconds.kind') }},
        rights.word
    ) as pattern
from places
inner join parts as firsts on places.form_id = firsts.form_id
cross join (values (0), (1), (2), (3)) as gaps (gap)
inner join parts as seconds on places.form_ids[places.place + gaps.gap + 1] = seconds.form_id
cross join {{ outer_words() }}
left join readings as lefts
    on lefts.form_id = places.form_ids[places.place - 1] * outer_words.takes_left
{%- for place in range(1, 4) %}
left join readings as middles_{{ place }}
    on
        middles_{{ place }}.form_id
        = case when gaps.gap >= {{ place }} then places.form_ids[places.place + {{ place }}] end
{%- endfor %}
left join readings as rights
    on rights.form_id = places.form_ids[places.place + gaps.gap + 2] * outer_words.takes_right
where
    firsts.kind > 0
    and seconds.kind > 0
    and places.place > outer_words.takes_left
    and places.place + gaps.gap + 1 + outer_words.takes_right <= len(places.form_ids)
