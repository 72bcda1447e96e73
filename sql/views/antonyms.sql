-- One row per accepted pair of antonymy.
{% from 'roles.jinja' import accepted %}
{{ accepted('antonymy', 'word', 'antonym') }}
