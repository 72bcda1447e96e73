import pytest

from tests.corpus.readers.writers import pdf_pages, wiki_dump, wiki_page, word_file
from trsem.corpus.readers.wikipedia import plain_text


def test_markdown_loses_its_marks_code_and_front_matter(lines):
    content = (
        "---\ntitle: Elma\n---\n# Elma\n\n**Elma** bir [meyve](a.html)dir\nve tatlıdır.![x](a.png)"
        "\n\n```\nprint(1)\n```\n\n- armut\n- kiraz\n\n\tGirintili *söz*.\n\n<!-- not -->\n"
    )
    expected = ["Elma", "Elma bir meyvedir ve tatlıdır.", "armut", "kiraz", "Girintili söz."]
    assert lines("a.md", content) == expected


def test_html_gives_the_article_and_its_title(read):
    paragraph = "Elma, armut ve diğer meyveler sonbaharda toplanır ve kasalarla pazara gönderilir."
    body = "".join(f"<p>{n}. {paragraph}</p>" for n in range(4))
    content = (
        '<html><head><meta charset="windows-1254"><title>Bağ</title></head><body>'
        '<nav><a href="/">Giriş</a></nav><div id="cookie-banner">Çerez kullanıyoruz.</div>'
        '<article><h1>Hasat</h1><p>Bir <a href="/e">elma</a>nın <b>ta</b>dı\ngüzeldir.</p>'
        f"{body}</article><aside>Çok okunanlar</aside></body></html>"
    )
    [document] = read("a.html", content.encode("cp1254"))
    expected = ["Hasat", "Bir elmanın tadı güzeldir.", *(f"{n}. {paragraph}" for n in range(4))]
    assert (document.text.split("\n"), document.metadata) == (expected, {"title": "Bağ"})


def test_a_page_without_text_is_refused(refusal):
    assert "no article text" in refusal("a.html", "<html><script>run()</script></html>")


def test_docx_joins_runs_and_leaves_deleted_text_out(lines):
    box = "<w:txbxContent><w:p><w:r><w:t>Kutu</w:t></w:r></w:p></w:txbxContent>"
    body = (
        "<w:p><w:r><w:t>El</w:t></w:r><w:ins><w:r><w:t>ma</w:t></w:r></w:ins>"
        f"<w:del><w:r><w:delText>s</w:delText></w:r></w:del><w:r>{box}<w:Fallback>{box}"
        "</w:Fallback><w:tab/><w:t>var.</w:t></w:r></w:p>"
        "<w:tbl><w:tr><w:tc><w:p><w:r><w:t>Hücre</w:t></w:r></w:p></w:tc></w:tr></w:tbl>"
    )
    assert lines("a.docx", word_file(body)) == ["Kutu", "Elma var.", "Hücre"]


def test_pdf_joins_lines_across_pages_without_headers_and_page_numbers(lines):
    bodies = [
        ["Bahçede yetişen elma, armut ve diğer mey-", "veler her yıl sonbaharda toplanır ve"],
        ["büyük kasalar içinde trenle gönderilir.", "", "Kışın iş olmaz."],
        ["Yazın olur."],
    ]
    pages = [["Tarım Dergisi", *body, str(n)] for n, body in enumerate(bodies, 1)]
    assert lines("a.pdf", pdf_pages(pages)) == [
        "Bahçede yetişen elma, armut ve diğer meyveler her yıl sonbaharda toplanır ve büyük kasalar"
        " içinde trenle gönderilir.",
        "Kışın iş olmaz.",
        "Yazın olur.",
    ]


def test_a_scanned_pdf_is_refused(refusal):
    assert "no text layer" in refusal("a.pdf", pdf_pages([[]]))


def test_wikiextractor_output_is_not_xml(read):
    content = (
        '<doc id="1" title="Elma "A" > B">\nElma\n\nElma ( ) bir meyvedir, 3 < 5.\n</doc>\n'
        '<doc id="2" title="Boş">\n</doc>\n'
        '<doc id="3" title="Ayva">\n&lt;a href="x"&gt;Ayva&lt;/a&gt; & nar __NOTOC__'
    )
    first, last = read("wiki_00", content)
    assert first.text == "Elma\nElma ( ) bir meyvedir, 3 < 5."
    assert first.metadata == {"id": "1", "title": 'Elma "A" > B'}
    assert last.text == "Ayva & nar"


def test_trec_keeps_title_and_text_and_drops_labels(read):
    content = (
        "Soru: ne\nDoc1:<DOC>\n<DOCNO> 7 </DOCNO>\n<HEADLINE>Nar</HEADLINE>\n"
        '<TEXT>\n<P>Bir <a href="m">meyve</a>.</P></TEXT>\n</DOC>\n'
    )
    [document] = read("a.txt", content)
    assert (document.text, document.metadata["docno"]) == ("Nar\nBir meyve.", "7")


def test_a_dump_gives_articles_only(read):
    pages = [
        wiki_page("#YÖNLENDİRME [[Elma]]", extra='<ns>0</ns><redirect title="Elma"/>'),
        wiki_page("Bence öyle.", extra="<ns>1</ns>"),
        wiki_page("'''Elma''' bir [[meyve]]dir.", title="Elma"),
    ]
    [document] = read("a.xml", wiki_dump(pages))
    assert (document.name, document.text) == ("Elma", "Elma bir meyvedir.")


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("{{Kutu|a={{b|c}}\n|d=e\n|}}\nElma ({{IPA|e}}) var.", "Elma var."),
        ("[[Dosya:a.jpg|küçük|Bir [[elma]] resmi]]Elma[[Kategori:Meyve]][[en:Apple]]", "Elma"),
        ('Elma<ref name="a"/> var.<ref>Kitap</ref><!-- not -->', "Elma var."),
        ('Önce\n{| class="t"\n|-\n| {{a}} hücre\n|}\nSonra', "Önce\nSonra"),
        ("== Türler ==\n* [[Ayva|ayva]]\n* nar\nBir\nsatır.", "Türler\nayva\nnar\nBir satır."),
        ("''[[Nutuk]]'''ta [http://a.invalid bir yer]&nbsp;var.", "Nutuk’ta bir yer var."),
        ("'''Ankara''''nın {{dönüştür|5|km|mi}} ötesi", "Ankara'nın 5 km ötesi"),
        ("Elma.\n== Kaynakça ==\n* Kitap\n== Ek ==\nNar.", "Elma.\nEk\nNar."),
        ("Bozuk {{ şablon <ref> ve metin.", "Bozuk şablon ve metin."),
    ],
)
def test_wiki_markup_goes(markup, text):
    assert plain_text(markup) == text
