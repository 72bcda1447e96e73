{{ config(kind='scratch') }}
-- One row per place where a written pattern matches, with terms read as single words.
{% from 'matching.jinja' import hits %}
{{ hits('written', 'phrase', 'phrase_stream') }}

select * from hits
