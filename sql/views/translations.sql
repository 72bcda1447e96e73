-- One row per Turkish word and English translation in a dictionary given with --bilingual.
select
    bilingual_files.name as dictionary,
    bilingual_entries.word,
    bilingual_entries.pos,
    bilingual_entries.sense,
    bilingual_entries.translation
from bilingual_entries
inner join bilingual_files on bilingual_entries.bilingual_id = bilingual_files.resource_id
