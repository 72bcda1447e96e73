-- One row per word and candidate pair that it is in, on either side: `found` is the other word and
-- `role` is what that is to it. For elma, meyve is a hypernym.
select
    asked as word,
    relation,
    role,
    found,
    score,
    is_accepted
from word_pairs
