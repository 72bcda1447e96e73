-- Up to three words that are spelt nearly as `$folded`, or that it may be an inflection of.
select word
from work.words
where
    pos not in ('Unk', 'Punc', 'Num')
    and jaro_winkler_similarity(folded, $folded) >= 0.8
    and (
        damerau_levenshtein(folded, $folded) <= 2
        -- A suffix may change the last letter: kitap, kitabı.
        or (length(folded) >= 4 and starts_with($folded, left(folded, -1)))
    )
order by jaro_winkler_similarity(folded, $folded) + ln(frequency + 1) / 100 desc, word asc
limit 3
