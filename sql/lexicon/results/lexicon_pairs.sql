-- One row per candidate pair, in words, and sorted so that one word's pairs are read at once.
select
    scored_pairs.relation,
    words.word,
    related_words.word as related,
    scored_pairs.score,
    cast(
        row_number() over (
            partition by scored_pairs.relation, scored_pairs.word_id
            order by scored_pairs.score desc, related_words.word asc
        ) as integer
    ) as rank,
    accepted_pairs.relation is not null as is_accepted,
    seed_pairs.relation is not null as is_seed,
    candidates.tpf,
    candidates.dpf,
    pair_cosines.similarity as w2vs,
    words.pos as word_pos,
    related_words.pos as related_pos,
    scored_pairs.relation = 'hyponymy' and related_words.pos = 'Prop' as is_instance,
    scored_pairs.relation in (select prior_rows.relation from prior_rows) as is_calibrated,
    bootstrapped_pairs.round,
    candidates.matches,
    candidates.documents,
    cast(null as varchar) as decision,
    scored_pairs.pair_id,
    scored_pairs.word_id,
    scored_pairs.related_id
from scored_pairs
inner join words on scored_pairs.word_id = words.word_id
inner join words as related_words on scored_pairs.related_id = related_words.word_id
inner join candidates on scored_pairs.pair_id = candidates.pair_id
left join bootstrapped_pairs on scored_pairs.pair_id = bootstrapped_pairs.pair_id
{%- for table in ('accepted_pairs', 'seed_pairs', 'pair_cosines') %}
left join {{ table }}
    on
        scored_pairs.word_id = {{ table }}.word_id
        and scored_pairs.related_id = {{ table }}.related_id
        {%- if table != 'pair_cosines' %}
        and scored_pairs.relation = {{ table }}.relation
        {%- endif %}
{%- endfor %}
order by words.word, scored_pairs.relation, rank
