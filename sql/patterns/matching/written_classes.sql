{{ config(kind='scratch') }}
-- One row per form: its class among the elements of the written patterns.
{% from 'matching.jinja' import form_classes %}
{{ form_classes('written') }}
