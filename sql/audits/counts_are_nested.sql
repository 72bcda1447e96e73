-- |X,p,Y| is at most |X,*,Y| and |*,p,*|, which are at most |*,*,*|.
select * from seed_counts
where
    joint_count > least(pair_count, pattern_count)
    or greatest(pair_count, pattern_count) > window_count
