-- One row per candidate or added pair, in words, and sorted so that one word's pairs are read at
-- once. Pairs accepted in review rank first, and rejected ones last.
with spelt as (
    select word_id, word, pos from words
    union all
    select distinct word_id, word, pos from decided_words where word_id < 0
)

select
    judged_pairs.relation,
    words.word,
    related_words.word as related,
    judged_pairs.score,
    cast(
        row_number() over (
            partition by judged_pairs.relation, judged_pairs.word_id
            order by
                case judged_pairs.decision when 'accept' then 0 when 'reject' then 2 else 1 end,
                judged_pairs.score desc,
                related_words.word asc
        ) as integer
    ) as rank,
    accepted_pairs.relation is not null as is_accepted,
    seed_pairs.relation is not null as is_seed,
    coalesce(candidates.tpf, 0) as tpf,
    coalesce(candidates.dpf, 0) as dpf,
    pair_cosines.similarity as w2vs,
    words.pos as word_pos,
    related_words.pos as related_pos,
    judged_pairs.relation = 'hyponymy' and related_words.pos = 'Prop' as is_instance,
    judged_pairs.relation in (select prior_rows.relation from prior_rows) as is_calibrated,
    bootstrapped_pairs.round,
    coalesce(candidates.matches, 0) as matches,
    coalesce(candidates.documents, 0) as documents,
    judged_pairs.decision,
    judged_pairs.pair_id,
    judged_pairs.word_id,
    judged_pairs.related_id
from judged_pairs
inner join spelt as words on judged_pairs.word_id = words.word_id
inner join spelt as related_words on judged_pairs.related_id = related_words.word_id
left join candidates on judged_pairs.pair_id = candidates.pair_id
left join bootstrapped_pairs on judged_pairs.pair_id = bootstrapped_pairs.pair_id
{%- for table in ('accepted_pairs', 'seed_pairs', 'pair_cosines') %}
left join {{ table }}
    on
        judged_pairs.word_id = {{ table }}.word_id
        and judged_pairs.related_id = {{ table }}.related_id
        {%- if table != 'pair_cosines' %}
        and judged_pairs.relation = {{ table }}.relation
        {%- endif %}
{%- endfor %}
order by words.word, judged_pairs.relation, rank
