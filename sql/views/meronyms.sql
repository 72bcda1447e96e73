-- One row per accepted pair of meronymy.
{% from 'roles.jinja' import accepted %}
{{ accepted('meronymy', 'whole', 'part') }}
