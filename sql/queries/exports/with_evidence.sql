-- One row per selected pair, with the list of its sentences.
with sentences_of_pairs as (
    select
        evidence.relation,
        evidence.word,
        evidence.related,
        list(
            struct_pack(
                pattern := evidence.pattern,
                sentence_id := evidence.sentence_id,
                sentence := evidence.sentence,
                source := evidence.source
            )
            order by evidence.place, evidence.sentence_id, evidence.pattern, evidence.source
        ) as evidence
    from evidence
    semi join selected using (relation, word, related)
    group by evidence.relation, evidence.word, evidence.related
)

select
    selected.*,
    coalesce(sentences_of_pairs.evidence, []) as evidence
from selected
left join sentences_of_pairs using (relation, word, related)
order by
    selected.relation,
    selected.word collate tr,
    selected.word,
    selected.rank,
    selected.related collate tr,
    selected.related
