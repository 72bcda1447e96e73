-- One row per form: what it can be in a term. `head` joins the lemma with the kind of term that
-- the form can head: 0 after an adjective, 1 a compound (cep telefonu), 2 a name (Van Gölü).
-- `head_kind` is that kind counted from 1, or 0 for a form that heads nothing.
{% from 'traits.jinja' import has %}
with parts as (
    select
        form_codes.*,
        regexp_matches(stored_forms.form, '^\p{Lu}\p{Ll}')
        and form_codes.pos in ('Noun', 'Prop', 'Adj', 'Unk') as is_titled,
        contains(stored_forms.form, '''') as has_apostrophe,
        stored_forms.form = 've' as is_and,
        regexp_matches(stored_forms.form, '^[0-9]{1,2}$') as is_number,
        relational_nouns.word is not null as is_relational
    from form_codes
    inner join stored_forms on form_codes.form_id = stored_forms.form_id
    inner join lemma_words on form_codes.word_id = lemma_words.word_id
    left join relational_nouns on lemma_words.word = relational_nouns.word
)

select
    form_id,
    case
        when is_titled then word_id * 3 + 2
        when is_relational or not {{ has('Nominal') }} or pos = 'Prop' then 0
        when {{ has('P3sg') }} then word_id * 3 + 1
        else word_id * 3
    end as head,
    case when head = 0 then 0 else 1 + head % 3 end as head_kind,
    cast(is_titled as integer) as is_name_head,
    case
        when not {{ has('Bare') }} then 0
        when pos in ('Noun', 'Prop') then 1
        when pos = 'Adj' then 2
        else 0
    end as modifier_kind,
    case when modifier_kind > 0 then word_id else 0 end as modifier,
    -- What may stand in a name without a capital: ve after a capitalised word, or a number.
    case when is_and then 2 when is_number then 3 else 0 end as joiner,
    -- 1 can only end a name, having a case; 2 can stand anywhere in one.
    case
        when not is_titled then 0
        when has_apostrophe or not {{ has('Nom') }} then 1
        else 2
    end as name_part
from parts
