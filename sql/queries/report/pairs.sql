-- One row per accepted pair, a symmetric one once, with the sentences that the report shows.
with accepted as (
    select
        relations.relation,
        relations.word,
        relations.related,
        relations.score,
        relations.is_seed,
        relations.decision,
        relation_types.is_symmetric
    from relations
    inner join relation_types on relations.relation = relation_types.relation
    where relations.is_accepted
    qualify row_number() over (
            partition by
                relations.relation,
                least(relations.word, relations.related),
                greatest(relations.word, relations.related),
                not relation_types.is_symmetric and relations.word < relations.related
            order by relations.word
        ) = 1
),

distinct_sentences as (
    select
        evidence.*,
        greatest(
            1,
            least(
                nullif(instr(evidence.sentence, evidence.word_form), 0),
                nullif(instr(evidence.sentence, evidence.related_form), 0)
            ) - $length // 3
        ) as excerpt_start
    from evidence
    semi join accepted using (relation, word, related)
    qualify row_number() over (
            partition by evidence.relation, evidence.word, evidence.related, evidence.sentence_id
            order by evidence.place, evidence.pattern, evidence.source
        ) = 1
),

excerpts as (
    select
        relation,
        word,
        related,
        row_number() over (
            partition by relation, word, related
            order by length(sentence) > $length, place, sentence_id
        ) as turn,
        [
            case
                when length(sentence) <= $length then sentence
                else concat(
                        if(excerpt_start > 1, '…', ''),
                        substring(sentence, excerpt_start, $length),
                        if(excerpt_start + $length <= length(sentence), '…', '')
                    )
            end,
            word_form,
            related_form,
            pattern,
            source
        ] as excerpt
    from distinct_sentences
    qualify turn <= $sentences
),

examples as (
    select
        relation,
        word,
        related,
        list(excerpt order by turn) as excerpts
    from excerpts
    group by relation, word, related
)

select
    accepted.relation,
    accepted.word,
    accepted.related,
    round(cast(accepted.score as double), 2) as score,
    case
        when accepted.decision = 'accept' then 'reviewed'
        when accepted.is_seed then 'seed'
        else ''
    end as badge,
    coalesce(examples.excerpts, []) as excerpts
from accepted
left join examples using (relation, word, related)
order by
    accepted.score desc,
    accepted.relation,
    accepted.word collate tr,
    accepted.word,
    accepted.related collate tr,
    accepted.related
