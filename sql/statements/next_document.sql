-- One row: the id for the next document.
select coalesce(max(document_id), 0) + 1 as document_id
from work.stored_documents
