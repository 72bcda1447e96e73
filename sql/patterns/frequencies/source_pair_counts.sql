-- One row per pair that a relation's written patterns find and source in which they do. A symmetric
-- pair stands once, the lower id first.
with found as (
    select distinct
        roles.relation,
        {%- for column, extreme in (('word_id', 'least'), ('related_id', 'greatest')) %}
        case
            when roles.is_symmetric then {{ extreme }}(matches.word_id, matches.related_id)
            else matches.{{ column }}
        end as {{ column }},
        {%- endfor %}
        matches.sentence_id
    from written_matches as matches
    inner join written_patterns on matches.pattern_id = written_patterns.pattern_id
    inner join declared_relations as roles on written_patterns.relation = roles.relation
)

select
    found.relation,
    found.word_id,
    found.related_id,
    source_sentences.source_id,
    cast(count(*) as integer) as frequency
from found
inner join source_sentences on found.sentence_id = source_sentences.sentence_id
group by found.relation, found.word_id, found.related_id, source_sentences.source_id
order by found.relation, found.word_id, found.related_id, source_sentences.source_id
