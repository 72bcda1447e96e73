{{ config(kind='scratch') }}
-- One row per shortlisted pair of a symmetric relation, with what the user's resources say of it.
-- Where a resource is present its silence counts too, and the corpus counts for less.
select
    shortlist.pair_id,
    sign(dictionary.mentions + 1) as has_dictionary,
    sign(dictionary.shared_translations + 1) as has_bilingual,
    shortlist.logit / 3 * sign(dictionary.mentions + 1) as first_round_with_dictionary,
    {%- for name in (
        'any_dictionary', 'mentions', 'mentioned_by', 'defined_as', 'defines', 'defined_as_closing',
        'defines_closing', 'defined_as_whole', 'defines_whole', 'defined_as_earliness',
        'defines_earliness', 'defined_as_opposite', 'shared_segments', 'shared_translations',
        'translation_support'
    ) %}
    2 * ln(1 + dictionary.{{ name }}) as {{ name }},
    {%- endfor %}
    2 * sqrt(dictionary.defined_as_closing * dictionary.defines_closing) as defined_as_each_other,
    {%- for name in ('segment_cosine', 'translation_jaccard', 'translation_cosine') %}
    3 * sqrt(dictionary.{{ name }}) as {{ name }},
    {%- endfor %}
    {%- for name in (
        'hso', 'jcn', 'lch', 'lin', 'lesk', 'path', 'res', 'wup', 'vector'
    ) %}
    2 * wordnet_features.{{ name }} as wordnet_{{ name }},
    {%- endfor %}
    2 * wordnet_features.vector_pair as wordnet_vector_pair
from shortlist
inner join declared_relations as roles on shortlist.relation = roles.relation
left join dictionary_features as dictionary
    on shortlist.word_id = dictionary.word_id and shortlist.related_id = dictionary.related_id
left join wordnet_features
    on
        shortlist.word_id = wordnet_features.word_id
        and shortlist.related_id = wordnet_features.related_id
where roles.is_symmetric
