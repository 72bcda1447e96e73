-- Turkish lower case without circumflexes: the key under which spellings of a word meet.
create macro tr_fold(text) as translate(tr_lower(text), 'âîû', 'aiu')
