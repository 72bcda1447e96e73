"""The same articles, each a list of paragraphs, as the bytes of every format that trsem reads."""

import bz2
import csv
import gzip
import html
import io
import json
import lzma
import tarfile
import textwrap
import zipfile

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq

WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"


def flat(articles):
    return [paragraph for article in articles for paragraph in article]


def rows(articles):
    return [{"id": n, "tür": "haber", "içerik": "\n".join(a)} for n, a in enumerate(articles, 1)]


def text(articles):
    return "".join(f"{paragraph}\n" for paragraph in flat(articles)).encode()


def wrap(paragraph):
    return textwrap.wrap(paragraph, 72, break_on_hyphens=False)


def wrapped(articles):
    return "\n\n".join("\n".join(wrap(paragraph)) for paragraph in flat(articles)).encode()


def prefixed(articles, separator):
    return "".join(f"{n}{separator}{p}\n" for n, p in enumerate(flat(articles), 1)).encode()


def json_lines(articles):
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows(articles)).encode()


def separated(articles, separator):
    file = io.StringIO()
    writer = csv.DictWriter(file, ["id", "tür", "içerik"], delimiter=separator)
    writer.writeheader()
    writer.writerows(rows(articles))
    return file.getvalue().encode()


def workbook(*sheets):
    book = openpyxl.Workbook(write_only=True)
    for cells in sheets:
        sheet = book.create_sheet()
        for row in cells:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def parquet(records):
    pq.write_table(pa.Table.from_pylist(records), file := io.BytesIO())
    return file.getvalue()


def zipped(members):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def tarred(content):
    with tarfile.open(fileobj=(file := io.BytesIO()), mode="w:gz") as archive:
        info = tarfile.TarInfo("./metin/a.txt")
        info.size = len(content)
        archive.addfile(info, io.BytesIO(content))
    return file.getvalue()


def each(template, paragraphs):
    return "".join(template.format(html.escape(p, quote=False)) for p in paragraphs)


def site_page(articles):
    return (
        "<!DOCTYPE html><html><head><title>Gazete</title><script>var a = 1;</script></head><body>"
        '<div class="menu"><ul><li><a href="/">Ana sayfa</a></li><li><a href="/s">Spor</a></li>'
        f'</ul></div><div class="content">{each("<p>{}</p>", flat(articles))}</div>'
        "<footer>Her hakkı saklıdır.</footer></body></html>"
    ).encode()


def word_file(body):
    document = f'<w:document xmlns:w="{WORD}"><w:body>{body}</w:body></w:document>'
    return zipped({"[Content_Types].xml": "<Types/>", "word/document.xml": document})


def pdf_pages(pages):
    """Pages of lines in Helvetica; an empty line is a gap."""
    font = (
        b"<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding<</BaseEncoding/WinAnsiEncoding"
        b"/Differences[208/Gbreve 221/Idotaccent/Scedilla 240/gbreve 253/dotlessi/scedilla]>>>>"
    )
    kids = b" ".join(b"%d 0 R" % (4 + 2 * n) for n in range(len(pages)))
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Count %d/Kids[%s]>>" % (len(pages), kids),
        font,
    ]
    for lines in pages:
        shown = (line.encode("cp1254", "replace").hex().encode() for line in lines)
        content = b"BT /F 10 Tf 12 TL 50 800 Td %s ET" % b" ".join(b"<%s>'" % s for s in shown)
        objects += [
            b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</F 3 0 R>>>>"
            b"/Contents %d 0 R>>" % (len(objects) + 2),
            b"<</Length %d>>stream\n%s\nendstream" % (len(content), content),
        ]
    file = bytearray(b"%PDF-1.4\n")
    index = bytearray(b"xref\n0 %d\n0000000000 65535 f \n" % (len(objects) + 1))
    for number, body in enumerate(objects, 1):
        index += b"%010d 00000 n \n" % len(file)
        file += b"%d 0 obj\n%s\nendobj\n" % (number, body)
    end = b"trailer<</Size %d/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF" % (len(objects) + 1, len(file))
    return bytes(file + index + end)


def pdf(articles):
    lines = [line for paragraph in flat(articles) for line in (*wrap(paragraph), "")]
    return pdf_pages([lines[start : start + 60] for start in range(0, len(lines), 60)])


def wiki_page(markup, title="Madde", extra="<ns>0</ns>"):
    revision = f"<revision><id>9</id><text>{html.escape(markup)}</text></revision>"
    return f"<page><title>{title}</title>{extra}<id>1</id>{revision}</page>"


def wiki_dump(pages):
    namespace = "http://www.mediawiki.org/xml/export-0.11/"
    return f'<mediawiki xmlns="{namespace}">{"".join(pages)}</mediawiki>'.encode()


def marked_up(paragraph):
    first, space, rest = paragraph.partition(" ")
    return f"[[Hedef|{first}]]{space}{rest}<ref>{{{{Kaynak|ad=[[Bir]] kitap}}}}</ref>"


def tagged(template, articles):
    return "".join(template.format(n, "\n".join(a)) for n, a in enumerate(articles, 1)).encode()


WRITERS = {
    "plain.txt": text,
    "utf16.txt": lambda a: text(a).decode().encode("utf-16"),
    "cp1254.txt": lambda a: text(a).decode().encode("cp1254", "replace"),
    "wrapped.txt": wrapped,
    "leipzig.txt": lambda a: prefixed(a, "\t"),
    "numbered.txt": lambda a: prefixed(a, " "),
    "text.md": lambda a: "\n\n".join(flat(a)).encode(),
    "lines.jsonl": json_lines,
    "array.json": lambda a: json.dumps(rows(a), indent=2).encode(),
    "comma.csv": lambda a: separated(a, ","),
    "semicolon.csv": lambda a: separated(a, ";"),
    "tab.tsv": lambda a: separated(a, "\t"),
    "book.xlsx": lambda a: workbook([list(rows(a)[0]), *(list(r.values()) for r in rows(a))]),
    "train.parquet": lambda a: parquet(rows(a)),
    "bare.html": lambda a: each("<p>{}</p>", flat(a)).encode(),
    "site.html": site_page,
    "word.docx": lambda a: word_file(each("<w:p><w:r><w:t>{}</w:t></w:r></w:p>", flat(a))),
    "print.pdf": pdf,
    "wiki_00": lambda a: tagged('<doc id="{}" url="u" title="Madde">\n{}\n</doc>\n', a),
    "trec.txt": lambda a: tagged("<DOC>\n<DOCNO>{}</DOCNO>\n<TEXT>\n{}\n</TEXT>\n</DOC>\n", a),
    "dump.xml": lambda a: wiki_dump(wiki_page("\n\n".join(map(marked_up, one))) for one in a),
    "lines.jsonl.gz": lambda a: gzip.compress(json_lines(a), 1),
    "lines.jsonl.bz2": lambda a: bz2.compress(json_lines(a)),
    "lines.jsonl.xz": lambda a: lzma.compress(json_lines(a), preset=0),
    "lines.jsonl.zst": lambda a: pa.compress(json_lines(a), "zstd", asbytes=True),
    "folder.zip": lambda a: zipped({f"a/{n:06}.txt": text([one]) for n, one in enumerate(a)}),
    "folder.tar.gz": lambda a: tarred(text(a)),
}
