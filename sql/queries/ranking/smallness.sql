-- One row: where this corpus stands between the largest (0) and the smallest (1).
select smallness from work.corpus_size
