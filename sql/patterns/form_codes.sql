-- One row per form, in integers: its lemma, stem, spelling and traits.
{% from 'traits.jinja' import flag %}
with capitals as (
    select
        form_id,
        frequency,
        case when regexp_matches(form, '^\p{Lu}') then {{ flag('Cap') }} else 0 end as capital
    from stored_forms
),

-- The dictionary lists yüzme as a noun, but it is also yüzmek's verbal noun.
verbal_nouns as (
    select
        left(word, length(word) - 1) as word,
        {{ flag('Inf2') }} as flag
    from lemma_words
    where pos = 'Verb'
)

select
    readings.form_id,
    lemma_words.word_id,
    stems.word_id as stem_id,
    spellings.spelling_id,
    capitals.frequency,
    readings.pos,
    readings.features,
    shapes.traits | capitals.capital | coalesce(verbal_nouns.flag, 0) as traits,
    shapes.term_traits | capitals.capital as term_traits
from readings
inner join capitals on readings.form_id = capitals.form_id
inner join lemma_words on readings.lemma = lemma_words.word
inner join spellings on readings.word = spellings.spelling
inner join shapes
    on
        readings.pos = shapes.pos
        and readings.features = shapes.features
        and readings.other_features is not distinct from shapes.other_features
left join verbal_nouns on readings.lemma = verbal_nouns.word
left join lemma_words as stems on readings.stem = stems.word
-- Runs of equal values take less than half the space.
order by shapes.traits, shapes.term_traits, capitals.capital, readings.features, readings.form_id
