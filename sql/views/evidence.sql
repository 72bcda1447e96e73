-- One row per candidate pair and sentence that supports it: at most ten, the most telling first.
-- A repeated sentence stands once, under its first source; sentence_occurrences has the others.
{% from 'written_form.jinja' import written_form %}
select
    lexicon_pairs.relation,
    lexicon_pairs.word,
    lexicon_pairs.related,
    all_patterns.pattern,
    pair_sentences.sentence_id,
    evidence_sentences.sentence,
    stored_sources.source,
    {%- for side in ('word', 'related') %}
    {{ written_form('lexicon_pairs.' ~ side, side ~ '_forms.form') }}
        as {{ side }}_form,
    {%- endfor %}
    pair_sentences.place
from lexicon_pairs
inner join pair_sentences on lexicon_pairs.pair_id = pair_sentences.pair_id
inner join all_patterns on pair_sentences.pattern_id = all_patterns.pattern_id
inner join evidence_sentences on pair_sentences.sentence_id = evidence_sentences.sentence_id
inner join stored_sources on evidence_sentences.source_id = stored_sources.source_id
left join stored_forms as word_forms on pair_sentences.word_form_id = word_forms.form_id
left join stored_forms as related_forms on pair_sentences.related_form_id = related_forms.form_id
