{{ config(kind='scratch') }}
-- One row per place where a discovered pattern matches, with terms read as single words.
{% from 'matching.jinja' import hits %}
{{ hits('discovered', 'phrase', 'discovered_stream') }}

select * from hits
