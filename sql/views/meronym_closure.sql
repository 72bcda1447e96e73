-- One row per whole and its part, or a part of that part. A depth over 1 is inferred.
{% from 'roles.jinja' import closure %}
{{ closure('meronyms', 'whole', 'part') }}
