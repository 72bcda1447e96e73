import gzip
import io
import json
import os
import random
import threading
import zipfile
from contextlib import nullcontext
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import duckdb
import pytest

from trsem import assets
from trsem.corpus import batches, reading, store
from trsem.corpus.sources import STORED_TABLES, Request, apply, corpus_fingerprint, plan
from trsem.corpus.steps import nodes
from trsem.errors import TrsemError


class Corpus:
    """A database, and the context in which it is built."""

    memory_bytes = 2**32

    def __init__(self, scratch, threads=2):
        self.connection = duckdb.connect()
        self.connection.execute("create schema work; set search_path = 'work,main'")
        self.scratch, self.threads, self.warnings = scratch, threads, []
        self.warn = self.warnings.append

    def progress(self, title, total):
        return nullcontext(lambda amount: None)

    def write(self, table, rows):
        self.connection.from_arrow(rows).create(table)

    def plan(self, *paths, **options):
        return plan(self.connection, Request(tuple(map(str, paths)), **options))

    def add(self, *paths, **options):
        apply(self, self.plan(*paths, **options))
        return self

    def remove(self, name):
        return self.add(remove=(str(name),))

    def rows(self, query):
        return self.connection.execute(query).fetchall()

    def view(self, name, columns="*"):
        return self.rows(
            f"select {columns} from ({assets.statement(f'views/{name}')}) order by all"
        )

    def sentences(self):
        return [sentence for (sentence,) in self.view("sentences", "sentence")]

    def counts(self):
        forms = "select form, frequency, initial_frequency from stored_forms where frequency > 0"
        places = """select sentence, name from stored_sentences
            join stored_occurrences using (sentence_id) join stored_documents using (document_id)"""
        return sorted(self.rows(forms)), self.sentences(), sorted(self.rows(places))

    def tables(self):
        return {table: self.rows(f"from {table}") for table in STORED_TABLES}

    @property
    def fingerprint(self):
        return corpus_fingerprint(self.connection)


@pytest.fixture
def fresh(tmp_path):
    return partial(Corpus, tmp_path / "scratch")


@pytest.fixture
def corpus(fresh):
    return fresh()


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "texts").mkdir()
    return tmp_path / "texts"


@pytest.fixture
def write(folder):
    def write(name, text):
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return folder / name

    return write


def records(*texts):
    return "".join(json.dumps({"text": text}) + "\n" for text in texts)


def random_text(seed, sentences):
    choose = random.Random(seed).choices
    words = ["elma", "Armut", "erik,", "Van'da", f"söz{seed}"]
    return " ".join(" ".join(choose(words, k=3)) + " var." for _ in range(sentences))


def cut_short():
    """A file that fails only after it has given documents."""
    whole = gzip.compress(records(*(f"Yarım {n} " + "kalan " * 50 for n in range(9000))).encode())
    return whole[:-200]


def test_a_repeated_sentence_counts_once_and_is_found_under_each_document(corpus, write):
    corpus.add(write("news.jsonl", records(*["Elma ucuz. Elma ucuz."] * 40, "Ucuz Elma")))
    assert corpus.rows("select form_id, form, frequency, initial_frequency from stored_forms") == [
        (1, "Elma", 2, 1),
        (2, "ucuz", 1, 0),
        (3, ".", 1, 0),
        (4, "Ucuz", 1, 1),
    ]
    assert corpus.view("sentence_occurrences") == [(1, n) for n in range(1, 41)] + [(2, 41)]
    assert corpus.view("sources", "documents, sentences") == [(41, 41)]


def test_adding_and_removing_give_the_counts_of_building_at_once(fresh, write):
    one, two, three = (write(f"{n}.txt", random_text(n, 60)) for n in range(3))
    stepwise = fresh().add(one).add(two).add(three)
    assert stepwise.counts() == fresh().add(one, two, three).counts()
    assert stepwise.remove(one).counts() == fresh().add(two, three).counts()
    assert stepwise.add(one).counts() == fresh().add(one, two, three).counts()


def test_rows_depend_on_neither_threads_nor_batches_nor_workers(fresh, write, folder, monkeypatch):
    listing = "\nŞunlardır:\n- elma\n\n- erik\n"
    for n in range(4):
        write(f"{n}.jsonl", records(listing.join(random_text(n, k) for k in range(1, 9))))
    expected = fresh(threads=1).add(folder).tables()
    monkeypatch.setattr(batches, "BATCH_CHARACTERS", 500)
    monkeypatch.setattr(batches, "_PART_CHARACTERS", 150)
    monkeypatch.setattr(reading, "_BYTES_WORTH_WORKERS", 0)
    monkeypatch.setattr(reading, "_TASK_BYTES", 1)
    assert fresh(threads=2).add(folder).tables() == expected


def test_naming_a_file_again_changes_nothing(corpus, write, folder, monkeypatch):
    path = write("a.txt", "Elma var.")
    corpus.add(path, folder, path)
    assert len(corpus.view("documents")) == 1
    monkeypatch.chdir(folder)
    os.utime(path, (1, 1))
    assert corpus.plan("a.txt", ".", "../texts").is_empty
    assert corpus.plan().is_empty


def test_only_new_files_are_read(corpus, write, folder):
    corpus.add(write("a.txt", "Elma var."))
    new = write("b.txt", "Erik var.")
    assert [item.path for item in corpus.plan(folder).inputs] == [new]


def test_a_changed_file_is_refreshed_and_keeps_its_label(corpus, write):
    before = corpus.add(write("a.txt", "Elma var. Erik var."), label="meyve").fingerprint
    corpus.add(write("a.txt", "Erik var. Ayva da var."))
    assert corpus.sentences() == ["Ayva da var.", "Erik var."]
    assert corpus.view("documents", "label") == [("meyve",)]
    assert corpus.fingerprint != before


def test_a_file_that_has_gone_bad_keeps_its_old_text(corpus, write, folder):
    write("a.txt", "Elma var.")
    write("b.jsonl.gz", gzip.compress(records("Erik var.").encode()))
    before = corpus.add(folder).fingerprint
    write("b.jsonl.gz", cut_short())
    assert corpus.add(folder).sentences() == ["Elma var.", "Erik var."]
    assert corpus.fingerprint == before
    assert len(corpus.warnings) == 1


def test_a_deleted_original_loses_nothing(corpus, write, folder):
    corpus.add(path := write("a.txt", "Elma var."))
    path.unlink()
    write("b.txt", "Erik var.")
    assert corpus.add(folder).sentences() == ["Elma var.", "Erik var."]
    assert corpus.remove(path).sentences() == ["Erik var."]


def test_a_moved_original_is_followed_and_not_read_again(corpus, write, folder):
    corpus.add(path := write("a.txt", "Elma var."))
    moved = path.rename(folder / "b.txt")
    assert corpus.plan(folder).inputs == ()
    assert corpus.add(folder).view("documents", "source") == [(str(moved),)]


def test_removing_keeps_what_another_source_shares(corpus, write):
    corpus.add(write("a.txt", "Elma var. Erik var."), label="eski").add(write("b.txt", "Erik var."))
    assert corpus.remove("eski").sentences() == ["Erik var."]
    assert corpus.rows("select frequency from stored_forms where form = 'Elma'") == [(0,)]


def test_a_new_label_needs_no_reading(corpus, write):
    path = write("a.txt", "Elma var.")
    corpus.add(path, label="bir")
    assert corpus.plan(path, label="iki").inputs == ()
    assert corpus.add(path, label="iki").view("sources", "label") == [("iki",)]


def test_another_text_column_reads_the_file_again(corpus, write):
    path = write("a.jsonl", '{"baslik": "Elma var.", "icerik": "Erik var."}\n')
    assert corpus.add(path, text_column="baslik").plan(path).is_empty
    assert corpus.add(path, text_column="icerik").sentences() == ["Erik var."]
    assert corpus.view("documents", "map_extract(metadata, 'baslik')[1]") == [("Elma var.",)]


def test_piped_texts_add_up_and_the_same_one_counts_once(corpus, monkeypatch):
    fingerprints = []
    for text in (b"Elma var.", b"Erik var.", b"Elma var."):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text)))
        fingerprints.append(corpus.add("-").fingerprint)
    assert corpus.sentences() == ["Elma var.", "Erik var."]
    assert fingerprints[0] != fingerprints[1] == fingerprints[2]


def test_empty_standard_input_is_named(corpus, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO()))
    with pytest.raises(TrsemError, match="^standard input"):
        corpus.add("-")


def test_a_url_is_a_source_and_leaves_no_download(corpus, write, folder, tmp_path):
    write("a.txt", "Elma var.")
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        url = f"http://127.0.0.1:{server.server_port}/a.txt"
        try:
            before = corpus.add(url).fingerprint
            assert corpus.add(url).fingerprint == before
        finally:
            server.shutdown()
    assert corpus.view("sources", "source, documents") == [(url, 1)]
    assert list(tmp_path.iterdir()) == [folder]


def test_a_bad_file_is_named_and_leaves_nothing(fresh, write, folder):
    write("a.jsonl.gz", cut_short())
    good = write("b.txt", "Yarım elma var.")
    corpus = fresh().add(folder)
    [warning] = corpus.warnings
    assert "a.jsonl.gz" in warning
    assert corpus.counts() == fresh().add(good).counts()
    assert len(corpus.rows("from stored_documents")) == 1


def test_refusals_leave_the_corpus_as_it_was(corpus, write, folder):
    with pytest.raises(TrsemError, match="corpus is empty"):
        plan(None, Request())
    with pytest.raises(TrsemError, match="holds no file"):
        corpus.add(folder)
    before = corpus.add(write("a.txt", "Elma var.")).tables()
    for cause, change in {
        "no file or folder .*yok.txt": lambda: corpus.add(folder / "yok.txt"),
        "bos.txt": lambda: corpus.add(write("bos.txt", " \n")),
        "gizli.txt holds no text": lambda: corpus.add(write("gizli.txt", "\u200b\xad")),
        "b.jsonl.gz": lambda: corpus.add(write("b.jsonl.gz", cut_short())),
        "No source is named": lambda: corpus.remove("yok"),
        "every source": lambda: corpus.remove(folder),
    }.items():
        with pytest.raises(TrsemError, match=cause):
            change()
        assert corpus.tables() == before


def test_an_interruption_changes_nothing(corpus, write, monkeypatch):
    before = corpus.add(write("a.txt", "Elma var.")).tables()

    def interrupt(*arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr(store, "drop_sources", interrupt)
    with pytest.raises(KeyboardInterrupt):
        corpus.add(write("b.txt", "Erik var."))
    assert corpus.tables() == before


def read_as(corpus, origin):
    corpus.connection.execute(
        f"""create table readings as select form_id, lower(form) as lemma, 'Noun' as pos,
        '' as features, {origin} as origin from stored_forms"""
    )


def test_the_tokens_view_numbers_tokens_from_one(corpus, write):
    read_as(corpus.add(write("a.txt", "Elma, elma")), "'dictionary'")
    assert corpus.view("tokens", "position, form, lemma") == [
        (1, "Elma", "elma"),
        (2, ",", ","),
        (3, "elma", "elma"),
    ]


def test_the_share_of_understood_words_is_stored(corpus, write):
    corpus.add(write("a.txt", "elma, elma ve xqz 35."))
    read_as(corpus, "if(form = 'xqz', 'unknown', 'dictionary')")
    nodes()[0].run(corpus)
    assert corpus.rows("from corpus_coverage") == [(4, 3, 0.75)]


@pytest.mark.parametrize(
    ("text", "cause"), [("THE quick fox is", "not look Turkish: only 25%"), ("1 2 !", "no words")]
)
def test_text_that_is_not_turkish_is_refused(corpus, write, text, cause):
    corpus.add(write("a.txt", text))
    read_as(corpus, "case form when 'is' then 'restored' when 'THE' then 'name' else 'unknown' end")
    with pytest.raises(TrsemError, match=cause):
        nodes()[0].run(corpus)


def test_a_bad_member_is_named_and_its_archive_kept(corpus, folder):
    with zipfile.ZipFile(folder / "arşiv.zip", "w") as archive:
        archive.writestr("bozuk.jsonl", '{"text": ')
        archive.writestr("elma.txt", "Elma bir meyvedir.")
    assert corpus.add(folder).sentences() == ["Elma bir meyvedir."]
    [warning] = corpus.warnings
    assert warning.startswith("Left out: ")
    assert "bozuk.jsonl" in warning
