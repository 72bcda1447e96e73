-- One row per word that has a vector.
select word
from word_vectors
