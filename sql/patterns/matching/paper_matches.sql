-- One row per pair and pattern of the first paper, with the first sentence that shows it.
{% from 'pairs.jinja' import by_role, slot_word, stem_joins %}
with counted as (
    select
        pattern_id,
        x_id,
        y_id,
        cast(count(*) as integer) as matches,
        min(sentence_id) as sentence_id,
        min_by(x_form_id, place) as x_form_id,
        min_by(y_form_id, place) as y_form_id
    from (
        select *, sentence_id * 4294967296 + x_position * 8 + y_position as place from paper_stream
    ) as hits
    group by pattern_id, x_id, y_id
),

stemmed as (
    select
        counted.* exclude (x_id, y_id),
        patterns.relation,
        {{ slot_word('counted', 'x') }} as x_id,
        {{ slot_word('counted', 'y') }} as y_id
    from counted
    inner join written_patterns as patterns on counted.pattern_id = patterns.pattern_id
    {{ stem_joins('counted') }}
)

select
    stemmed.pattern_id,
    {{ by_role('stemmed', 'id') }},
    stemmed.matches,
    stemmed.sentence_id,
    {{ by_role('stemmed', 'form_id') }}
from stemmed
inner join declared_relations as roles on stemmed.relation = roles.relation
where stemmed.x_id != stemmed.y_id
order by stemmed.pattern_id, word_id, related_id
