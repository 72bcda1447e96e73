-- One row per word in -lI or -sIz, with the noun that it is made from.
{% from 'traits.jinja' import has %}
select
    word_id,
    min(stem_id) as stem_id,
    bool_or({{ has('Without') }}) as is_privative
from form_codes
where stem_id is not null
group by word_id
