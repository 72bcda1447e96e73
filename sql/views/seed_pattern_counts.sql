-- One row per seed seen with a pattern: |X,p,Y|, |X,*,Y|, |*,p,*| and |*,*,*|.
select
    seed_counts.relation,
    seed_counts.pattern,
    words.word,
    related_words.word as related,
    seed_counts.joint_count,
    seed_counts.pair_count,
    seed_counts.pattern_count,
    seed_counts.window_count
from seed_counts
inner join lemma_words as words on seed_counts.word_id = words.word_id
inner join lemma_words as related_words on seed_counts.related_id = related_words.word_id
