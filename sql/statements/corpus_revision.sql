-- One row: the fingerprint of the stored corpus.
select revision
from work.stored_revision
