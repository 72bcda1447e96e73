import pytest

from trsem import TrsemError


def written(lexicon, shape):
    """The most productive written pattern of hyponymy with this in it."""
    query = """
        from patterns where relation = 'hyponymy' and origin = 'trsem' and contains(pattern, ?)
        order by pairs desc, pattern
    """
    return lexicon.sql(query, [shape]).to_dicts()[0]


@pytest.mark.parametrize("shape", ["+List", "...", "|", "?", "!"])
def test_a_pattern_finds_what_it_found_in_the_build(lexicon, shape):
    built = written(lexicon, shape)
    expected = lexicon.sql(
        "select related, word, matches from pattern_pairs where pattern = ? and origin = 'trsem'",
        [built["pattern"]],
    ).fetchall()
    trial = lexicon.trial(built["pattern"], "hyponymy")
    assert expected and sorted(trial.pairs().select("x, y, matches").fetchall()) == sorted(expected)
    [row] = trial.reliability().filter("relation = 'hyponymy'").to_dicts()
    assert row == pytest.approx({column: built[column] for column in row})


@pytest.mark.parametrize(
    "pattern", ["X ve benzeri Y+Pl", "X bir çok? Y", "X Y olmak+Verb", "X !ve Y"]
)
def test_choosing_sentences_by_literals_loses_no_match(lexicon, pattern, monkeypatch):
    chosen = lexicon.match(pattern).fetchall()
    monkeypatch.setattr("trsem.explore.trial._needed_literals", lambda pattern: ())
    assert chosen and chosen == lexicon.match(pattern).fetchall()


def test_only_sentences_with_the_rarest_literal_are_read(lexicon):
    query = "select distinct sentence_id from tokens where tr_lower(form) = 'benzeri'"
    assert lexicon.trial("X ve benzeri Y").sentences_read == len(lexicon.sql(query))


def test_a_sample_has_the_size_asked_for(lexicon):
    trial = lexicon.trial("X+Gen Y+P3sg", sentences=7)
    assert (trial.sentences_read, trial.sentences_possible) == (
        7,
        len(lexicon.sql("from sentences")),
    )
    assert len(set(trial.concordance().select("sentence_id").fetchall())) <= 7


def test_a_trial_leaves_the_connection_and_earlier_trials_alone(lexicon):
    sentences = len(lexicon.sql("from sentences"))
    first = lexicon.match("X ve benzeri Y+Pl")
    rows = first.fetchall()
    assert lexicon.match("X '); zorvan Y").fetchall() == []
    assert first.fetchall() == rows
    assert len(lexicon.sql("from sentences")) == sentences


def test_a_wrong_pattern_points_at_the_place(lexicon):
    with pytest.raises(TrsemError, match="»Y\\+Plural«"):
        lexicon.match("X gibi Y+Plural")
