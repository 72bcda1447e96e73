-- One row per accepted pair of hyponymy.
{% from 'roles.jinja' import accepted %}
{{ accepted('hyponymy', 'hypernym', 'hyponym') }}
