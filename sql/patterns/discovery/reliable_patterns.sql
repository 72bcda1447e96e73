-- One row per discovered pattern that is reliable enough to extract with: the best by the chosen
-- measure, among those that several seeds share and that seeds fill far more often than chance.
with seed_rates as (
    select
        relation,
        sum(joint_count) / max(window_count) as seed_rate
    from seed_counts
    group by relation
),

eligible as (
    select
        reliabilities.relation,
        reliabilities.pattern,
        reliabilities.{{ reliability }} as reliability,
        case when roles.takes_adjectives then 'Content' else 'Nominal' end as slot_class
    from reliabilities
    inner join seed_rates on reliabilities.relation = seed_rates.relation
    inner join declared_relations as roles on reliabilities.relation = roles.relation
    cross join corpus_size
    anti join written_patterns
        on
            reliabilities.relation = written_patterns.relation
            and reliabilities.pattern = written_patterns.pattern
    where
        reliabilities.different_pair_frequency
        >= case when corpus_size.tokens < 1e6 then 2 else 3 end
        and reliabilities.total_pair_frequency
        >= least(0.5, 8 * seed_rates.seed_rate) * reliabilities.corpus_frequency
        -- Punctuation and bare conjunctions join any two words.
        and regexp_matches(
            regexp_replace(reliabilities.pattern, '[XY]\S*|\b(ve|bir|bu|de|da|ile)\b', '', 'g'),
            '\pL'
        )
)

select
    *,
    row_number() over (partition by relation order by round(reliability, 12) desc, pattern asc)
        as place
from eligible
qualify place <= 15
