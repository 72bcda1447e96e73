-- One row per sequence that is read as a term, keyed as in term_parts.
select
    term_words.word_id,
    term_spellings.head_id * 3 + heads.code as head,
    term_spellings.modifier_1,
    term_spellings.modifier_2,
    term_spellings.modifier_3,
    1 + sign(term_spellings.modifier_2) + sign(term_spellings.modifier_3) as modifiers
from term_spellings
inner join term_words on tr_fold(term_spellings.term) = term_words.folded
inner join (values ('phrase', 0), ('phrase', 1), ('compound', 1), ('name', 2)) as heads (kind, code)
    on term_spellings.kind = heads.kind
qualify
    row_number() over (
        partition by head, modifier_1, modifier_2, modifier_3
        order by term_spellings.frequency desc, term_spellings.term asc
    ) = 1
