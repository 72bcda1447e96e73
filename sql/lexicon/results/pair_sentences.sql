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
            {%- for own, other in (('word', 'related'), ('related', 'word')) %}
            {%- for column in ('id', 'form_id') %}
            case
                when orders.is_turned then found.{{ other }}_{{ column }}
                else found.{{ own }}_{{ column }}
            end as {{ own }}_{{ column }},
            {%- endfor %}
            {%- endfor %}
        )
    from found
    inner join (
        values (false, false), (true, false), (true, true)
    ) as orders (is_symmetric, is_turned)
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
        on
            both_ways.word_id = scored_pairs.word_id
            and both_ways.related_id = scored_pairs.related_id
    inner join cue_worth
        on both_ways.cue_id = cue_worth.cue_id and scored_pairs.relation = cue_worth.relation
    where both_ways.relation in (scored_pairs.relation, 'list')
    qualify
        row_number() over (
            partition by scored_pairs.pair_id, both_ways.sentence_id
            order by
                worth desc,
                both_ways.pattern_id asc,
                both_ways.word_form_id asc,
                both_ways.related_form_id asc
        ) = 1
),

unjoined as materialized (
    select scored_pairs.*
    from scored_pairs
    anti join supporting on scored_pairs.pair_id = supporting.pair_id
),

-- Where no pattern joins two words, each is shown in the context that they share most strongly.
shared_contexts as (
    select
        unjoined.pair_id,
        unjoined.word_id,
        unjoined.related_id,
        max((firsts.weight * seconds.weight, firsts.profile, firsts.context_id)) as best
    from unjoined
    inner join profiles as firsts on unjoined.word_id = firsts.word_id and firsts.profile <= 8
    inner join profiles as seconds
        on
            unjoined.related_id = seconds.word_id
            and firsts.profile = seconds.profile
            and firsts.context_id = seconds.context_id
    group by all
),

likeness as (
    select
        pair_id,
        max(pattern_id) as pattern_id,
        sentence_id,
        0e0 as worth
    from (
        select unjoined.pair_id, -2 as pattern_id, cooccurrences.sentence_id
        from unjoined
        inner join cooccurrences
            on
                least(unjoined.word_id, unjoined.related_id) = cooccurrences.word_id
                and greatest(unjoined.word_id, unjoined.related_id) = cooccurrences.related_id
        {%- for side in ('word', 'related') %}
        union all
        select shared_contexts.pair_id, -3 as pattern_id, dependency_counts.sentence_id
        from dependency_counts
        inner join shared_contexts
            on
                dependency_counts.word_id = shared_contexts.{{ side }}_id
                and dependency_counts.profile = shared_contexts.best[2]
                and dependency_counts.context_id = shared_contexts.best[3]
        {%- endfor %}
    ) as shown
    group by pair_id, sentence_id
)

select
    * exclude (worth),
    cast(
        row_number() over (partition by pair_id order by worth desc, sentence_id asc) as integer
    ) as place
from (
    select * from supporting
    union all by name
    select * from likeness
) as sentences
qualify place <= 10
order by pair_id, place
