-- One row per relation, side of its pairs, word and feature of that word alone: its grammar, and
-- how much of its use each of the relation's cues accounts for. The latter tells nouns that can be
-- parts, or classes, from those that cannot.
with described as (
    select
        ln(1 + words.frequency) / 3 as frequency,
        pow(ln(1 + words.frequency) / 6, 2) as frequency_squared,
        cast(words.frequency < 5 as double) as is_rare,
        cast(words.pos = 'Adj' as double) as is_adjective,
        cast(words.pos = 'Prop' and not words.is_term as double) as is_name,
        cast(term_words.kind = 'name' as double) as is_long_name,
        -- Mersin İl is the beginning of a name.
        cast(
            term_words.kind = 'name'
            and heads.pos != 'Prop'
            and ends_with(words.folded, tr_fold(heads.word)) as double
        ) as is_unfinished_name,
        cast(term_words.kind = 'compound' as double) as is_compound,
        cast(term_words.kind = 'phrase' as double) as is_phrase,
        ln(1 + words.frequency) / 3 * cast(words.is_term as double) as term_frequency,
        sqrt(words.frequency / (1 + modifiers.frequency)) as share_of_modifier,
        case when words.is_term then sqrt(words.frequency / (1 + heads.frequency)) end
            as share_of_head,
        cast(not words.is_term and not listed_words.is_listed as double) as is_unlisted,
        cast(words.word in (select relational_nouns.word from relational_nouns) as double)
            as is_relational,
        4 * crowding.nearest as nearest,
        4 * crowding.crowding as crowding,
        cast(crowding.word_id is null as double) as not_compared,
        cast(length(words.word) < 4 as double) as is_short,
        cast(regexp_matches(heads.word, '..m[ae]$') as double) as ends_in_ma,
        cast(regexp_matches(heads.word, '..l[ıiuü]k$') as double) as ends_in_lik,
        cast(regexp_matches(heads.word, '..[ıiuü][şm]$') as double) as ends_in_im,
        cast(regexp_matches(heads.word, '..[cç][ıiuü]$') as double) as ends_in_ci,
        cast(regexp_matches(heads.word, '..l[ıiuü]$') as double) as ends_in_li,
        cast(regexp_matches(heads.word, '..s[ıiuü]z$') as double) as ends_in_siz,
        cast(regexp_matches(heads.word, '..l[ae]r[ıi]?$') as double) as ends_in_lar,
        {%- for trait in ('pl', 'p3sg', 'gen', 'loc', 'acc', 'dat', 'abl', 'ins', 'bare', 'cap') %}
        2 * sqrt(word_habits.{{ trait }}_share) as {{ trait }}_share,
        {%- endfor %}
        words.word_id
    from words
    inner join lemma_words as heads on words.head_id = heads.word_id
    left join term_words on words.word_id = term_words.word_id
    left join lemma_words as modifiers on term_words.modifier_id = modifiers.word_id
    left join crowding on words.word_id = crowding.word_id
    left join word_habits on words.head_id = word_habits.word_id
    left join word_habits as listed_words on words.word_id = listed_words.word_id
    where words.word_id in (select sides.word_id from candidate_words as sides)
),

grammar as (
    select * from described unpivot (value for feature in (columns(* exclude (word_id))))
),

cue_totals as (
    {%- for side in ('word', 'related') %}
    select
        cue_id,
        '{{ side }}' as side,
        {{ side }}_id as word_id,
        count(*) as partners
    from cue_counts
    group by all
    {{ 'union all' if loop.first }}
    {%- endfor %}
),

uses as (
    select
        cue_totals.side,
        cue_totals.word_id,
        cues.relation,
        cues.feature,
        cues.is_symmetric,
        cue_totals.partners,
        words.frequency
    from cue_totals
    inner join cues on cue_totals.cue_id = cues.cue_id
    inner join words on cue_totals.word_id = words.word_id
    where cues.origin != 'discovered'
),

relation_uses as (
    select
        word_id,
        'as ' || case when is_symmetric then 'partner' else side end || ' in ' || relation
            as feature,
        ln(1 + 30 * sum(partners) / pow(5 + max(frequency), 0.85)) / 2 as value
    from uses
    where side = 'word' or not is_symmetric
    group by all
),

features as (
    select
        sides.relation,
        sides.side,
        sides.word_id,
        general.feature,
        general.value
    from candidate_words as sides
    inner join (
        select * from grammar
        union all
        select * from relation_uses
    ) as general
        on sides.word_id = general.word_id
    union all
    select
        uses.relation,
        uses.side,
        uses.word_id,
        uses.feature,
        ln(1 + 100 * uses.partners / pow(5 + uses.frequency, 0.85)) / 2 as value
    from uses
    semi join candidate_words using (relation, side, word_id)
)

select
    relation,
    side,
    word_id,
    side || ' ' || feature as feature,
    cast(round(value, 2) as float) as value
from features
where value != 0
order by relation, side, word_id
