{{ config(kind='scratch') }}
-- One row per two words of which one is the other with a negating affix, both ways. `affix` is
-- 'pair' for tuzlu and tuzsuz, 'bare' for adalet and adaletsiz, 'noun' for adalet and
-- adaletsizlik or kararlılık and kararsızlık, and 'prefix' for resmî and gayriresmî.
with common as (
    select
        word_id,
        folded
    from words
    where
        pos in ('Noun', 'Adj')
        and not is_term
        and frequency >= (select case when tokens < 5e6 then 1 else 4 end from corpus_size)
),

rules (affix, negative, positive) as (
    values
        ('pair', '^(.{2,})s([ıiuü])z$', '\1l\2'),
        ('bare', '^(.{2,})s[ıiuü]z$', '\1'),
        ('noun', '^(.{2,})s[ıiuü]zl[ıiuü]k$', '\1'),
        ('noun', '^(.{2,})s([ıiuü])z(l[ıiuü]k)$', '\1l\2\3'),
        ('prefix', '^(?:gayri|gayrı|anti|na|a|il|ir|de|dez)(.{4,})$', '\1'),
        ('prefix', '^(.{3,})dışı$', '\1')
),

pairs as (
    select
        rules.affix,
        negatives.word_id,
        positives.word_id as related_id
    from (
        select * from common where regexp_matches(folded, 's[ıiuü]z|^(gayr|a|na|i[lr]|de)|dışı$')
    ) as negatives
    cross join rules
    inner join common as positives
        on regexp_replace(negatives.folded, rules.negative, rules.positive) = positives.folded
    where negatives.folded != positives.folded
),

both_ways as (
    select * from pairs
    union all
    select
        affix,
        related_id as word_id,
        word_id as related_id
    from pairs
)

select
    word_id,
    related_id,
    min(affix) as affix
from both_ways
group by word_id, related_id
