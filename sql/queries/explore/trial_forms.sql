-- The forms of a trial's sentences, which likewise hide those of the whole corpus.
create temporary table form_codes as
select * from work.form_codes
where form_id in (select unnest(sentences.form_ids) from temp.stored_sentences as sentences)
