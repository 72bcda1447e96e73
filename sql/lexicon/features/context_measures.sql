-- One row per shortlisted pair, with what the first round's scores of other pairs say of it.
with likely as materialized (
    select * from shortlist where score >= 0.1
),

-- Closeness to the word's best other candidates.
siblings as materialized (
    select
        shortlist.pair_id,
        sum(leaders.score * array_inner_product(own.vector, leaders.vector))
        / (0.2 + sum(leaders.score)) as mean_closeness,
        max(sqrt(leaders.score) * array_inner_product(own.vector, leaders.vector)) as best_closeness
    from shortlist
    inner join compact_vectors as own on shortlist.related_id = own.word_id
    inner join (
        select
            ranked.*,
            compact_vectors.vector
        from shortlist as ranked
        inner join compact_vectors on ranked.related_id = compact_vectors.word_id
        where ranked.place <= 10 and ranked.score >= 0.05
    ) as leaders on shortlist.relation = leaders.relation and shortlist.word_id = leaders.word_id
    where shortlist.pair_id != leaders.pair_id
    group by shortlist.pair_id
),

-- A class whose best members have nothing in common, such as şey, is empty.
coherences as (
    select
        shortlist.relation,
        shortlist.word_id,
        sum(siblings.mean_closeness) / (1 + count(*)) as coherence
    from shortlist
    inner join siblings on shortlist.pair_id = siblings.pair_id
    where shortlist.place <= 10
    group by shortlist.relation, shortlist.word_id
),

listed_together as (
    select
        likely.relation,
        likely.word_id,
        pair_counts.related_id,
        sum(likely.score * least(1, pair_counts.strength / 5)) as support
    from likely
    inner join pair_counts on likely.related_id = pair_counts.word_id
    semi join shortlist
        on
            likely.relation = shortlist.relation
            and likely.word_id = shortlist.word_id
            and pair_counts.related_id = shortlist.related_id
    where pair_counts.relation = 'list' and pair_counts.strength >= 2 and likely.score >= 0.3
    group by all
),
{% for side, other in (('word', 'related'), ('related', 'word')) %}
-- The same pair with a neighbour of its {{ side }}.
like_{{ side }} as (
    select
        likely.relation,
        neighbours.word_id{{ ' as related_id' if side == 'related' }},
        likely.{{ other }}_id,
        sum(likely.score / sqrt(neighbours.place)) as support
    from likely
    inner join neighbours on likely.{{ side }}_id = neighbours.related_id
    semi join shortlist
        on
            likely.relation = shortlist.relation
            and neighbours.word_id = shortlist.{{ side }}_id
            and likely.{{ other }}_id = shortlist.{{ other }}_id
    where neighbours.profile = 0
    group by all
),

{{ side }}_totals as (
    select
        relation,
        {{ side }}_id,
        sum(score) as mass,
        count(*) as pairs,
        max(logit) as best,
        coalesce(max(logit, 2)[2], -6) as runner_up
    from first_scores
    group by all
),
{% endfor %}
-- What holds of a word's hypernym holds of the word, and a hyponym's hyponym is one too.
kinds as (
    select
        directions.is_upward,
        case when directions.is_upward then likely.related_id else likely.word_id end as from_id,
        case when directions.is_upward then likely.word_id else likely.related_id end as to_id,
        likely.score
    from likely
    cross join (values (false), (true)) as directions (is_upward)
    where likely.relation = 'hyponymy' and likely.score >= 0.4
),

inherited as (
    select
        likely.relation,
        kinds.to_id as word_id,
        likely.related_id,
        max(kinds.score * likely.score) as support
    from likely
    inner join kinds
        on likely.word_id = kinds.from_id and (likely.relation = 'hyponymy') = kinds.is_upward
    where likely.score >= 0.3
    group by all
),

-- What holds of a word's synonym holds of the word.
through_synonyms as (
    select
        likely.relation,
        likely.word_id,
        synonyms.related_id,
        max(likely.score * synonyms.score) as support
    from likely
    inner join likely as synonyms on likely.related_id = synonyms.word_id
    where synonyms.relation = 'synonymy' and synonyms.score >= 0.2 and likely.score >= 0.2
    group by all
),

-- zengin and fakir speak for zenginlik and fakirlik, and the other way round.
bases as materialized (
    select
        word_id,
        coalesce(nullif(regexp_replace(folded, 'l[ıiuü]k?$|s[ae]l$', ''), ''), folded) as base
    from words
    where word_id in (select candidate_words.word_id from candidate_words)
),

families as (
    select
        shortlist.pair_id,
        sum(shortlist.score) over (partition by shortlist.relation, bases.base, related_bases.base)
        - shortlist.score as support
    from shortlist
    inner join bases on shortlist.word_id = bases.word_id
    inner join bases as related_bases on shortlist.related_id = related_bases.word_id
    where shortlist.relation in ('antonymy', 'synonymy') and bases.base != related_bases.base
),

rivals as materialized (
    select
        {%- for name in ('hyponymy', 'meronymy', 'antonymy', 'synonymy') %}
        max(score) filter (where relation = '{{ name }}') as {{ name }},
        {%- endfor %}
        word_id,
        related_id
    from shortlist
    group by word_id, related_id
),

measures as (
    select
        shortlist.pair_id,
        shortlist.logit as first_round,
        3 * siblings.mean_closeness as sibling_closeness,
        3 * siblings.best_closeness as nearest_sibling,
        3 * coherences.coherence as class_coherence,
        ln(1 + listed_together.support) as listed_with_siblings,
        2 * sqrt(inherited.support) as inherited,
        2 * sqrt(through_synonyms.support) as holds_of_synonym,
        2 * sqrt(greatest(families.support, 0)) as holds_of_derived_words,
        {%- for side in ('word', 'related') %}
        2 * ln(1 + like_{{ side }}.support) as holds_of_similar_{{ side }},
        ln(1 + greatest({{ side }}_totals.mass - shortlist.score, 0)) as {{ side }}_other_pairs,
        3 * sqrt(
            greatest({{ side }}_totals.mass - shortlist.score, 0) / (2 + {{ side }}_totals.pairs)
        ) as {{ side }}_mean_score,
        tanh((
            shortlist.logit - case
                when shortlist.logit = {{ side }}_totals.best then {{ side }}_totals.runner_up
                else {{ side }}_totals.best
            end
        ) / 3) as {{ side }}_lead,
        {%- endfor %}
        {%- for name in ('hyponymy', 'meronymy', 'antonymy', 'synonymy') %}
        case when shortlist.relation != '{{ name }}' then 3 * rivals.{{ name }} end
            as likely_{{ name }},
        {%- endfor %}
        3 * reversed.hyponymy as likely_reversed_hyponymy,
        3 * reversed.meronymy as likely_reversed_meronymy,
        resource_measures.* exclude (pair_id)
    from shortlist
    left join resource_measures on shortlist.pair_id = resource_measures.pair_id
    left join siblings on shortlist.pair_id = siblings.pair_id
    left join coherences using (relation, word_id)
    left join families on shortlist.pair_id = families.pair_id
    {%- for table in (
        'listed_together', 'inherited', 'through_synonyms', 'like_word', 'like_related'
    ) %}
    left join {{ table }} using (relation, word_id, related_id)
    {%- endfor %}
    left join word_totals using (relation, word_id)
    left join related_totals using (relation, related_id)
    left join rivals using (word_id, related_id)
    left join rivals as reversed
        on shortlist.word_id = reversed.related_id and shortlist.related_id = reversed.word_id
)

select
    pair_id,
    cast(nullif(round(columns(* exclude (pair_id)), 2), 0) as float)
from measures
