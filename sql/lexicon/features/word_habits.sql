{{ config(kind='scratch') }}
-- One row per lemma that can be related: the shares of its tokens that take each suffix.
{% from 'traits.jinja' import has %}
select
    word_id,
    bool_or(readings.origin in ('dictionary', 'user')) as is_listed,
    {%- for trait in ('Pl', 'P3sg', 'Gen', 'Loc', 'Acc', 'Dat', 'Abl', 'Ins', 'Bare', 'Cap') %}
    cast(
        (0.1 + coalesce(sum(frequency) filter (where {{ has(trait) }}), 0)) / (1 + sum(frequency))
        as float
    ) as {{ trait | lower }}_share{{ ',' if not loop.last }}
    {%- endfor %}
from form_codes
inner join readings on form_codes.form_id = readings.form_id
where form_codes.pos in ('Noun', 'Prop', 'Adj', 'Unk')
group by word_id
