-- One row per pair that the tried pattern finds in a sentence, by slot rather than by role.
select
    matches.sentence_id,
    case when is_turned then matches.related_id else matches.word_id end as x_id,
    case when is_turned then matches.word_id else matches.related_id end as y_id,
    case when is_turned then matches.related_form_id else matches.word_form_id end as x_form_id,
    case when is_turned then matches.word_form_id else matches.related_form_id end as y_form_id
from written_matches as matches
inner join (
    select
        written_patterns.pattern_id,
        coalesce(roles.word_slot = 'Y', false) as is_turned
    from written_patterns
    left join declared_relations as roles on written_patterns.relation = roles.relation
) as patterns on matches.pattern_id = patterns.pattern_id
where patterns.pattern_id = 1
