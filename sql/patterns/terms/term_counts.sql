{{ config(kind='scratch', corpus_sized=true) }}
-- One row per head form and the modifiers before it, nearest first. A name is a whole run of
-- capitalised words, and its modifiers are forms; other modifiers are lemmas.
-- `openings` counts the uses of a name as a sentence's first words.
with runs as (
    select
        sentence_id,
        form_4 as head_form_id,
        head_kind_4 as head_kind,
        modifier_kind_3 as modifier_kind,
        case when name_part_4 > 0 then form_3 else modifier_3 end as modifier_1,
        case
            when name_part_4 = 0 then (case when modifier_kind_3 = 1 then modifier_2 else 0 end)
            when name_part_2 = 2 then form_2
            else 0
        end as modifier_2,
        case
            when name_part_4 > 0 and name_part_2 = 2 and name_part_1 = 2 then form_1 else 0
        end as modifier_3,
        name_part_4 > 0 and case
            when name_part_2 < 2 then form_2
            when name_part_1 < 2 then form_1
            else form_0
        end = 0 as opens_sentence
    from term_stream
    where
        -- An adjective may precede any head, a noun a compound's, and a name's word a name's.
        (
            (head_kind_4 = 1 and modifier_kind_3 = 2)
            or (head_kind_4 = 2 and modifier_kind_3 > 0)
            or (
                head_kind_4 = 3
                and name_part_3 = 2
                and (name_part_4 = 1 or name_part_5 = 0)
                and name_part_0 + name_part_1 + name_part_2 < 6
                -- Televizyon Kurumu is only the end of Radyo ve Televizyon Kurumu.
                and case
                    when name_part_2 < 2 then joiner_2 + sign(name_part_1 * modifier_kind_1)
                    when name_part_1 < 2 then joiner_1 + sign(name_part_0 * modifier_kind_0)
                    else sign(joiner_0) * 3
                end < 3
            )
        )
)

select
    head_kind,
    head_form_id,
    modifier_1,
    modifier_2,
    modifier_3,
    max(modifier_kind) as modifier_kind,
    count(*) as frequency,
    sum(cast(opens_sentence as integer)) as openings,
    min(sentence_id) as sentence_id
from runs
group by head_kind, head_form_id, modifier_1, modifier_2, modifier_3
