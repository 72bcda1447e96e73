-- One row per synonym candidate, with the second paper's 27 features and ours. A feature is null
-- where its resource is absent. `is_paper_candidate` marks a word's six nearest by G4 or by G7.
{% from 'features.jinja' import PROFILES %}
select
    words.word,
    related_words.word as related,
    corpus_features.is_paper_candidate,
    corpus_features.cooccurrence,
    {%- for name in PROFILES %}
    corpus_features.{{ name }},
    {%- endfor %}
    pair_cosines.similarity as word2vec,
    dictionary_features.* exclude (word_id, related_id),
    wordnet_features.* exclude (word_id, related_id)
from corpus_features
inner join words on corpus_features.word_id = words.word_id
inner join words as related_words on corpus_features.related_id = related_words.word_id
{%- for table in ('pair_cosines', 'dictionary_features', 'wordnet_features') %}
left join {{ table }}
    on
        corpus_features.word_id = {{ table }}.word_id
        and corpus_features.related_id = {{ table }}.related_id
{%- endfor %}
