-- One row per pattern found from the seeds, with the first paper's counts and reliabilities.
select * from reliabilities
