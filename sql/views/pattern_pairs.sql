-- One row per pattern and pair that it finds, candidate or not, with the first sentence's id.
select
    all_patterns.relation,
    all_patterns.pattern,
    all_patterns.origin,
    words.word,
    related_words.word as related,
    pattern_examples.matches,
    pattern_examples.sentence_id
from pattern_examples
inner join all_patterns on pattern_examples.pattern_id = all_patterns.pattern_id
inner join words on pattern_examples.word_id = words.word_id
inner join words as related_words on pattern_examples.related_id = related_words.word_id
where pattern_examples.place = 1 and all_patterns.relation != 'list'
