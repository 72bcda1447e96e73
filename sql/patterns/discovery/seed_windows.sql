{{ config(kind='scratch') }}
-- One row per seed and window that it occurs in. A relation of nouns reads benzinli as
-- benzin+With; one that takes adjectives reads it as a word of its own.
{% from 'windows.jinja' import occurrences, outer_words %}
with ordered_seeds as (
    select
        seed_pairs.relation,
        seed_pairs.word_id,
        seed_pairs.related_id,
        roles.takes_adjectives,
        case when orders.word_is_first then seed_pairs.word_id else seed_pairs.related_id end
            as first_id,
        case when orders.word_is_first then seed_pairs.related_id else seed_pairs.word_id end
            as second_id,
        roles.is_symmetric or orders.word_is_first = (roles.word_slot = 'X') as x_is_first
    from seed_pairs
    inner join declared_relations as roles on seed_pairs.relation = roles.relation
    cross join (values (true), (false)) as orders (word_is_first)
    where not roles.is_symmetric or seed_pairs.word_id < seed_pairs.related_id
),

stemmed_seeds as (
    select
        ordered_seeds.*,
        coalesce(first_stems.stem_id, ordered_seeds.first_id) as first_stem,
        coalesce(second_stems.stem_id, ordered_seeds.second_id) as second_stem
    from ordered_seeds
    left join stems as first_stems on ordered_seeds.first_id = first_stems.word_id
    left join stems as second_stems on ordered_seeds.second_id = second_stems.word_id
),

occurrences as (
    {{ occurrences('stem_1 in (select first_stem from stemmed_seeds)', 'word', 'stem', 'kind', 'slot') }}
),

seed_occurrences as (
    select
        stemmed_seeds.relation,
        stemmed_seeds.word_id,
        stemmed_seeds.related_id,
        stemmed_seeds.x_is_first,
        stemmed_seeds.takes_adjectives,
        occurrences.left_word,
        occurrences.middle_1,
        occurrences.middle_2,
        occurrences.middle_3,
        occurrences.right_word,
        occurrences.first_slot,
        occurrences.second_slot,
        case when stemmed_seeds.takes_adjectives then 1 else occurrences.first_kind end as first_kind,
        case when stemmed_seeds.takes_adjectives then 1 else occurrences.second_kind end
            as second_kind
    from occurrences
    inner join stemmed_seeds
        on
            occurrences.first_stem = stemmed_seeds.first_stem
            and occurrences.second_stem = stemmed_seeds.second_stem
    where
        case
            when stemmed_seeds.takes_adjectives
                then
                    occurrences.first_word = stemmed_seeds.first_id
                    and occurrences.second_word = stemmed_seeds.second_id
            else
                occurrences.first_stem = stemmed_seeds.first_id
                and occurrences.second_stem = stemmed_seeds.second_id
                and occurrences.first_kind != 2
                and occurrences.second_kind != 2
        end
)

select
    seed_occurrences.* exclude (left_word, right_word),
    seed_occurrences.left_word * outer_words.takes_left as left_word,
    seed_occurrences.right_word * outer_words.takes_right as right_word,
    count(*) as joint_count
from seed_occurrences
cross join {{ outer_words() }}
where
    seed_occurrences.left_word >= outer_words.takes_left
    and seed_occurrences.right_word >= outer_words.takes_right
group by all
