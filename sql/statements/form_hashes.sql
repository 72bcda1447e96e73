-- One row per stored form: the hash by which it is recognised.
select
    form_id as known_id,
    form_hash as known_hash
from work.stored_forms
