{{ config(kind='scratch', corpus_sized=true) }}
-- One row per place where a discovered pattern matches, with terms read as single words. In a
-- pattern with a gap each side has rows of its own, in which the other slot is 0.
select * from discovered_stream
