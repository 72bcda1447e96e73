-- One row per accepted pair of synonymy.
{% from 'roles.jinja' import accepted %}
{{ accepted('synonymy', 'word', 'synonym') }}
