import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from trsem.corpus.numbering import Numbering


@settings(derandomize=True, deadline=None)
@given(st.lists(st.lists(st.integers(-20, 20))))
def test_ids_follow_first_occurrence_as_in_a_dictionary(batches):
    known = {7: 1, -3: 2}
    numbering = Numbering(np.array(list(known)), np.array(list(known.values())))
    for batch in batches:
        firsts = [at for at, key in enumerate(batch) if key not in known and key not in batch[:at]]
        ids, new = numbering.number(np.array(batch, np.int64))
        assert ids.tolist() == [known.setdefault(key, len(known) + 1) for key in batch]
        assert new.tolist() == firsts
