-- One row per noun, dependency relation (G1 to G8) and collocate. `log_dice` is at most 14, and one
-- point less is half as typical, whatever the size of the corpus.
{% set names = (
    'object of', 'subject of', 'object or subject of', 'with or without', 'modified by infinitive',
    'modified by noun', 'modified by adjective', 'located in',
) %}
select
    words.word,
    'G' || dependency_counts.profile as dependency,
    case dependency_counts.profile
        {%- for name in names %}
        when {{ loop.index }} then '{{ name }}'
        {%- endfor %}
    end as description,
    collocates.word as collocate,
    dependency_counts.matches,
    14 + log2(2e0 * dependency_counts.matches / (dependent_totals.matches + context_totals.matches))
        as log_dice
from dependency_counts
inner join lemma_words as words on dependency_counts.word_id = words.word_id
inner join lemma_words as collocates on dependency_counts.context_id = collocates.word_id
inner join dependent_totals
    on
        dependency_counts.word_id = dependent_totals.word_id
        and dependency_counts.profile = dependent_totals.profile
inner join context_totals on dependency_counts.context_id = context_totals.context_id
