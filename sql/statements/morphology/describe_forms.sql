-- One row per form, in the order of its text: its parts, and how the corpus capitalises its head.
-- The head is what precedes an apostrophe. The spelling is what the automaton reads.
with lowered as (
    select
        form_id,
        form,
        frequency,
        initial_frequency,
        lower(replace(replace(form, 'I', 'ı'), 'İ', 'i')) as word
    from given_forms
    where frequency > 0
),

folded as (
    select
        *,
        replace(replace(replace(word, 'â', 'a'), 'î', 'i'), 'û', 'u') as letters,
        split_part(form, '''', 1) as written_head,
        split_part(word, '''', 1) as lower_head,
        case
            when contains(word, '-') then regexp_extract(word, '^([^'']+-)\pL{3}', 1) else ''
        end as prefix
    from lowered
),

described as materialized (
    select
        *,
        split_part(letters, '''', 1) as head,
        written_head <> lower_head as has_capital,
        written_head = upper(written_head) and length(written_head) > 1 as is_upper,
        contains(word, '''') as has_apostrophe,
        case
            when not regexp_matches(written_head, '[\pL\pN]') then 'punctuation'
            when not regexp_matches(written_head, '\pL') then 'number'
            when length(written_head) = 1 then 'letter'
            when ends_with(word, '.') then 'abbreviation'
            when contains(word, '.') and not ends_with(written_head, '.') then 'address'
            else 'word'
        end as kind
    from folded
),

heads as (
    select
        head,
        sum(case when has_capital then 0 else frequency end) as lower_count,
        sum(case when has_capital and is_upper then frequency else 0 end) as upper_count,
        -- A sentence's first word has a capital anyway, but an apostrophe marks a name even there.
        sum(
            case
                when not has_capital or is_upper then 0
                when has_apostrophe then frequency
                else frequency - initial_frequency
            end
        ) as title_count,
        -- Headings are in capitals too, so an acronym has to be far more frequent than a title.
        arg_max(
            written_head, (case when is_upper then frequency else 8 * frequency end, written_head)
        ) filter (where has_capital) as name
    from described
    group by head
)

select
    described.form_id,
    described.word,
    described.kind,
    described.prefix,
    described.head,
    described.lower_head,
    heads.name,
    described.has_capital,
    described.has_capital and described.is_upper as is_upper,
    described.has_apostrophe,
    described.word <> described.letters as has_circumflex,
    cast(described.frequency as bigint) as frequency,
    2 * described.initial_frequency > described.frequency as is_mostly_initial,
    cast(heads.lower_count as bigint) as lower_count,
    cast(heads.upper_count as bigint) as upper_count,
    cast(heads.title_count as bigint) as title_count,
    case
        when described.kind not in ('word', 'letter') then ''
        when described.prefix = '' and not described.has_apostrophe then described.letters
        else replace(substr(described.letters, length(described.prefix) + 1), '''', '')
    end as spelling,
    case
        when described.has_apostrophe then split_part(described.letters, '''', -1) else ''
    end as ending
from described
inner join heads on described.head = heads.head
order by described.form, described.form_id
