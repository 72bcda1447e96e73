from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.exports import small_lexicon
from tests.exports.small_lexicon import DIALOGUE, ODD_WORDS, PAIRS, SCRIPT, Pair
from tests.report.browser import CHROMIUM, PHONE, chromium
from trsem.errors import TrsemError
from trsem.report import write_report

CYCLE = [Pair("hyponymy", "tür", "çeşit"), Pair("hyponymy", "çeşit", "tür")]
MANY = [Pair("hyponymy", "sayı", f"sayı{number}", 0.99) for number in range(250)]


def report_of(folder, pairs):
    with small_lexicon.create(folder / "lexicon.duckdb", pairs) as connection:
        write_report(connection, folder / "report.html")
    return folder / "report.html"


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    return report_of(tmp_path_factory.mktemp("report"), [*PAIRS, *CYCLE, *MANY]).as_uri()


@pytest.fixture(scope="module")
def tab():
    if not CHROMIUM:
        pytest.skip("chromium is not on PATH")
    with chromium() as browser:
        page = browser.new_page(offline=True)
        page.faults = []
        page.on("pageerror", lambda error: page.faults.append(error))
        page.on("console", lambda message: page.faults.append(message.text))
        page.on("request", lambda sent: sent.is_navigation_request() or page.faults.append(sent))
        yield page


@pytest.fixture
def visit(tab, report):
    """Open an address. Any script error, refused load or request fails the test."""

    def go(address="", url=report):
        tab.goto("about:blank")
        tab.goto(f"{url}#/{address}")
        return tab

    tab.set_viewport_size({"width": 1200, "height": 800})
    tab.faults.clear()
    yield go
    assert tab.faults == []


def test_the_overview_counts_a_symmetric_pair_once(visit):
    page = visit()
    assert page.locator(".card h2").all_text_contents() == [
        "Hyponymy266 pairs",
        "Meronymy2 pairs",
        "Antonymy2 pairs",
        "Synonymy7 pairs",
        "Material1 pair",
    ]
    band = page.locator(".histogram").first.locator("span").nth(18)
    assert band.get_attribute("title") == "0.90 to 0.95: 9 accepted, 1 not"


def test_search_knows_turkish_case(visit):
    page = visit()
    expected = {"IŞIK": "ışık", "İNEK": "inek", "isik": "ışık", "KAR": "kar", "kâr": "kâr"}
    for typed, word in (expected | {"van g": "Van Gölü", "elmalar": "elma"}).items():
        page.get_by_role("combobox").fill(typed)
        expect(page.get_by_role("option").first.locator("span")).to_have_text(word)
    page.get_by_role("combobox").fill("zzz")
    expect(page.get_by_role("alert")).to_be_visible()


def test_the_keyboard_alone_reaches_a_word_and_goes_on_from_it(visit):
    page = visit()
    page.keyboard.press("/")
    page.keyboard.type("kar")
    for key in ("ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("h1")).to_have_text("kâr")
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("h1")).to_have_text("zarar")
    page.go_back()
    expect(page.locator("h1")).to_have_text("kâr")


def test_a_words_page_has_its_accepted_pairs_and_marked_sentences(visit):
    page = visit("word/meyve")
    assert page.locator(".label").all_text_contents() == ["elmaseed", "çilekreviewed", "armut"]
    assert page.locator("blockquote p").first.text_content() == DIALOGUE
    assert page.locator("mark").all_text_contents() == ["Elma", "meyveler"] * 2
    page.get_by_role("button", name="2 sentences").click()
    expect(page.locator("blockquote")).to_have_count(0)


def test_each_role_has_its_own_heading(visit):
    headings = visit("word/kuş").locator("h2").all_text_contents()
    assert headings == ["Hypernyms1", "Hyponyms1"]


def test_a_long_sentence_is_cut_around_its_pair(visit):
    sentence = visit("word/gül").locator("blockquote p").text_content()
    assert "gül gibi çiçekler" in sentence
    assert (sentence[0], len(sentence), sentence[-1]) == ("…", 362, "…")


def test_a_long_list_grows_on_request(visit):
    page = visit("word/sayı")
    page.get_by_role("button", name="238 more").click()
    expect(page.locator(".pair")).to_have_count(112)
    expect(page.locator(".label a").nth(12)).to_be_focused()


def test_the_taxonomy_can_be_walked(visit):
    page = visit("taxonomy")
    page.get_by_role("link", name="hayvan").click()
    expect(page.locator(".branches .branches a")).to_have_text(["serçe"])
    page.get_by_role("link", name="kuş").click()
    expect(page.locator(".centre")).to_have_text("kuş")
    expect(page.locator(".upward a")).to_have_text(["hayvan"])


def test_a_cycle_is_not_followed(visit):
    assert visit("taxonomy/tür").locator(".node a").all_text_contents() == ["çeşit", "tür", "çeşit"]


def test_patterns_are_charted_by_each_measure(visit):
    page = visit("patterns")
    assert page.locator("code").all_text_contents() == ["X ve diğer Y+Pl", "X gibi Y+Pl"]
    assert page.locator(".bar span").first.get_attribute("style") == "width:75%"
    page.get_by_role("link", name="PMI", exact=True).click()
    expect(page.locator(".score")).to_have_text(["1.5"])


def test_text_stays_text(visit):
    page = visit("word/yazı")
    assert set(page.locator(".label a").all_text_contents()) == set(ODD_WORDS)
    page.get_by_role("link", name=SCRIPT).click()
    expect(page.locator("h1")).to_have_text(SCRIPT)
    assert page.locator("blockquote p").text_content() == f"{SCRIPT} <!-- yazıdır"
    assert page.locator("img").count() == 0
    assert visit("word/" + quote("<img src=y>")).locator("h1").text_content() == "<img src=y>"


def test_no_page_is_wider_than_a_phone(visit, tab):
    tab.set_viewport_size(PHONE)
    for address in ("", "word/yazı", "taxonomy", "taxonomy/yazı", "patterns", "relation/synonymy"):
        assert visit(address).evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_a_lexicon_with_no_pair_has_a_report(visit, tmp_path):
    page = visit(url=report_of(tmp_path, []).as_uri())
    assert page.locator("h1").text_content() == "0 pairs among 0 words"


def test_only_an_earlier_report_is_replaced(tmp_path):
    (mine := tmp_path / "mine.html").write_text("<!doctype html><p>mine")
    with small_lexicon.create(tmp_path / "lexicon.duckdb") as connection:
        with pytest.raises(TrsemError, match="--force"):
            write_report(connection, mine)
        assert mine.read_text() == "<!doctype html><p>mine"
        write_report(connection, mine, force=True)
        write_report(connection, mine)
    assert "çilek" in mine.read_text("utf-8")
