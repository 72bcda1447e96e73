-- One row per scored pair and sentence that supports it, under the sentence's most telling
-- pattern. `place` orders a pair's sentences from the most telling.
with found as (
    select
        all_patterns.relation,
        all_patterns.cue_id,
        all_patterns.is_symmetric,
        pattern_examples.* exclude (place, matches, direct_matches, distance)
    from pattern_examples
    inner join all_patterns on pattern_examples.pattern_id = all_patterns.pattern_id
),

both_ways as not materialized (
    select
        found.* replace (
            {%- for own, other in (('word', 'related'), ('related', 'word')) %}{% for column in ('id', 'form_id') %}
            case when orders.is_turned then found.{{ other }}_{{ column }} else found.{{ own }}_{{ column }} end
                as {{ own }}_{{ column }},
            {%- endfor %}{% endfor %}
        )
    from found
    inner join (values (false, false), (true, false), (true, true)) as orders (is_symmetric, is_turned)
        on found.is_symmetric = orders.is_symmetric
),

cue_worth as (
    select
        candidate_cues.cue_id,
        scored_pairs.relation,
        avg(scored_pairs.score) as mean_score
    from candidate_cues
    inner join scored_pairs on candidate_cues.pair_id = scored_pairs.pair_id
    group by all
),

supporting as (
    select
        scored_pairs.pair_id,
        both_ways.pattern_id,
        both_ways.sentence_id,
        both_ways.word_form_id,
        both_ways.related_form_id,
        round(cue_worth.mean_score, 6) as worth
    from both_ways
    inner join scored_pairs
        on both_ways.word_id = scored_pairs.word_id and both_ways.related_id = scored_pairs.related_id
    inner join cue_worth
        on both_ways.cue_id = cue_worth.cue_id and scored_pairs.relation = cue_worth.relation
    where both_ways.relation in (scored_pairs.relation, 'list')
    qualify
        row_number() over (
            partition by scored_pairs.pair_id, both_ways.sentence_id
            order by worth desc, both_ways.pattern_id asc
        ) = 1
)

select
    * exclude (worth),
    cast(
        row_number() over (partition by pair_id order by worth desc, sentence_id asc) as integer
    ) as place
from supporting
qualify place <= 10
order by pair_id, place
