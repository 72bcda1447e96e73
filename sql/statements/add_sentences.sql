-- Append one batch: its documents, its new sentences, and where each sentence occurs.
insert into work.stored_documents by name
select * from new_documents;

insert into work.stored_sentences by name
select * from new_sentences;

insert into work.stored_occurrences by name
select * from new_occurrences;
