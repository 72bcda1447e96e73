-- One row per sense of a headword in a dictionary given with --dictionary.
select
    dictionary_files.name as dictionary,
    dictionary_entries.word,
    dictionary_entries.pos,
    dictionary_entries.sense,
    dictionary_entries.definition
from dictionary_entries
inner join dictionary_files on dictionary_entries.dictionary_id = dictionary_files.resource_id
