{{ config(kind='scratch') }}
-- One row per seed and window that it occurs in. A relation of nouns reads benzinli as
-- benzin+With; one that takes adjectives reads it as a word of its own.
{% from 'windows.jinja' import occurrences, outer_words %}
with occurrences as (
    {{ occurrences('seed_stream', 'word', 'stem', 'slot') }}
),

seed_occurrences as (
    select
        seed_keys.relation,
        seed_keys.word_id,
        seed_keys.related_id,
        seed_keys.x_is_first,
        seed_keys.takes_adjectives,
        occurrences.left_word,
        occurrences.middle_1,
        occurrences.middle_2,
        occurrences.middle_3,
        occurrences.right_word,
        occurrences.first_slot,
        occurrences.second_slot,
        case when seed_keys.takes_adjectives then 1 else occurrences.first_kind end as first_kind,
        case when seed_keys.takes_adjectives then 1 else occurrences.second_kind end
            as second_kind
    from occurrences
    inner join seed_keys
        on
            occurrences.first_stem = seed_keys.first_stem
            and occurrences.second_stem = seed_keys.second_stem
    where
        case
            when seed_keys.takes_adjectives
                then
                    occurrences.first_word = seed_keys.first_id
                    and occurrences.second_word = seed_keys.second_id
            else occurrences.first_kind != 2 and occurrences.second_kind != 2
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
