{{ config(kind='scratch') }}
-- One row per candidate, with a column for each feature of the pair. Null counts as 0.
{% from 'features.jinja' import PROFILES %}
with totals as (
    {%- for side in ('word', 'related') %}
    select
        relation,
        '{{ side }}' as side,
        {{ side }}_id as word_id,
        sum(matches) as matches
    from pair_counts
    group by all
    {{ 'union all' if loop.first }}
    {%- endfor %}
),

-- What the other relations' patterns, and lists, say of the same two words.
others as (
    select
        word_id,
        related_id,
        {%- for name in ('hyponymy', 'meronymy', 'antonymy', 'synonymy', 'list') %}
        ln(1 + max(matches) filter (where relation = '{{ name }}')) as {{ name }},
        {%- endfor %}
        ln(1 + max(balance) filter (where relation = 'list')) as list_balance,
        ln(1 + max(strength) filter (where relation = 'list')) as list_strength
    from pair_counts
    where
        (word_id, related_id) in (
            select (candidates.word_id, candidates.related_id) from candidates
            union all
            select (candidates.related_id, candidates.word_id) from candidates
        )
    group by word_id, related_id
),

spelt as materialized (
    select
        word_id,
        pos,
        frequency,
        is_term,
        head_id,
        folded,
        translate(right(folded, 3), 'ıuüe', 'iiia') as ending,
        regexp_matches(folded, 's[ıiuü]z(l[ıiuü]k)?$') as is_privative,
        regexp_matches(folded, '[aıou].*[eiöü]|[eiöü].*[aıou]|^[cfhjlmnprvz]') as is_disharmonic
    from words
    where word_id in (select candidate_words.word_id from candidate_words)
),

measures as (
    select
        candidates.pair_id,
        ln(1 + candidates.matches) as matches,
        ln(1 + candidates.documents) as documents,
        cast(candidates.documents > 1 as double) as several_documents,
        cast(candidates.matches = 0 as double) as no_pattern,
        ln(1 + candidates.cue_count) as cues,
        ln(1 + candidates.strength) as strength,
        ln(1 + candidates.balance) as both_orders,
        1 - candidates.direct_matches / nullif(candidates.matches, 0) as share_by_head,
        ln(1 + candidates.distance) as list_distance,
        ln((1 + candidates.matches) / (1 + word_totals.matches)) / 2 as share_of_word,
        ln((1 + candidates.matches) / (1 + related_totals.matches)) / 2 as share_of_related,
        2 * sqrt(candidates.matches / (3 + related_totals.matches)) as related_belongs,
        2 * sqrt(candidates.matches / (3 + word_totals.matches)) as word_belongs,
        3 * sqrt(bootstrapped_pairs.reliability) as espresso,
        3 * sqrt(bootstrapped_pairs.precision) as cue_precision,
        3 * pair_cosines.similarity as similarity,
        3 * pow(greatest(pair_cosines.similarity, 0), 3) as high_similarity,
        3 * vector_measures.context_similarity as context_similarity,
        3 * pow(greatest(vector_measures.context_similarity, 0), 3) as high_context_similarity,
        3 * vector_measures.broad_similarity as broad_similarity,
        3 * pow(vector_measures.broad_similarity, 2) as broad_similarity_squared,
        cast(vector_measures.pair_id is null as double) as no_vector,
        6 * vector_measures.analogy as like_labelled,
        6 * least(vector_measures.analogy, 0) as unlike_labelled,
        abs(ln((1 + words.frequency) / (1 + related_words.frequency))) / 2 as frequency_gap,
        cast(words.pos != related_words.pos as double) as other_part_of_speech,
        {%- for trait in ('bare', 'pl', 'p3sg', 'cap') %}
        4 * abs(sqrt(word_habits.{{ trait }}_share) - sqrt(related_habits.{{ trait }}_share))
            as {{ trait }}_gap,
        {%- endfor %}
        3 * (
            {%- for trait in ('gen', 'loc', 'acc', 'dat', 'abl', 'ins') %}
            {{ '+' if not loop.first }}
            abs(sqrt(word_habits.{{ trait }}_share) - sqrt(related_habits.{{ trait }}_share))
            {%- endfor %}
        ) as case_gap,
        -- Many synonyms are a loan and a native word, and loans break vowel harmony.
        cast(words.is_disharmonic != related_words.is_disharmonic as double) as loan_and_native,
        cast(related_words.is_term and related_words.head_id = words.head_id as double)
            as same_head,
        cast(
            contains(words.folded, related_words.folded)
            or contains(related_words.folded, words.folded) as double
        ) as contains_other,
        cast(left(words.folded, 4) = left(related_words.folded, 4) as double) as same_start,
        cast(words.ending = related_words.ending as double) as same_ending,
        cast(words.is_privative != related_words.is_privative as double) as one_privative,
        cast(
            least(length(words.folded), length(related_words.folded)) > 3
            and levenshtein(words.folded, related_words.folded) < 2 as double
        ) as near_spelling,
        {%- for affix in ('pair', 'bare', 'noun', 'prefix') %}
        2 * cast(affixed_pairs.affix = '{{ affix }}' as double) as affix_{{ affix }},
        {%- endfor %}
        {%- for name in (
            'hyponymy', 'meronymy', 'antonymy', 'synonymy', 'list', 'list_balance', 'list_strength'
        ) %}
        others.{{ name }} as in_{{ name }},
        {%- endfor %}
        reversed.hyponymy as in_reversed_hyponymy,
        reversed.meronymy as in_reversed_meronymy,
        cast(corpus_features.word_id is null as double) as not_alike,
        ln(1 + corpus_features.windows) / 2 as nearby,
        ln(1 + 1000 * corpus_features.cooccurrence) / 2 as cooccurrence,
        {%- for name in PROFILES %}
        3 * sqrt(corpus_features.{{ name }}) as {{ name }},
        {%- endfor %}
        2 / sqrt(corpus_features.vector_place) as neighbour,
        2 / sqrt(corpus_features.reverse_vector_place) as reverse_neighbour,
        2 / sqrt(corpus_features.vector_place * corpus_features.reverse_vector_place)
            as mutual_neighbour
    from candidates
    inner join spelt as words on candidates.word_id = words.word_id
    inner join spelt as related_words on candidates.related_id = related_words.word_id
    left join totals as word_totals
        on
            candidates.relation = word_totals.relation
            and candidates.word_id = word_totals.word_id
            and word_totals.side = 'word'
    left join totals as related_totals
        on
            candidates.relation = related_totals.relation
            and candidates.related_id = related_totals.word_id
            and related_totals.side = 'related'
    left join bootstrapped_pairs on candidates.pair_id = bootstrapped_pairs.pair_id
    {%- for table in ('pair_cosines', 'affixed_pairs', 'others', 'corpus_features') %}
    left join {{ table }}
        on
            candidates.word_id = {{ table }}.word_id
            and candidates.related_id = {{ table }}.related_id
    {%- endfor %}
    left join others as reversed
        on candidates.word_id = reversed.related_id and candidates.related_id = reversed.word_id
    left join word_habits on candidates.word_id = word_habits.word_id
    left join word_habits as related_habits on candidates.related_id = related_habits.word_id
    left join vector_measures on candidates.pair_id = vector_measures.pair_id
)

select
    pair_id,
    cast(nullif(round(columns(* exclude (pair_id)), 2), 0) as float)
from measures
