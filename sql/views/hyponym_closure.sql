-- One row per word and any word below it in the taxonomy. A depth over 1 is inferred.
{% from 'roles.jinja' import closure %}
{{ closure('hyponyms', 'hypernym', 'hyponym') }}
