// The taxonomy: its largest categories, and a tree around any one word.

const isInTaxonomy = (word) => word.broader.length + word.narrower.length > 0;

const categories = words
  .filter((word) => word.narrower.length)
  .sort((one, other) => other.narrower.length - one.narrower.length);

function categoryTile(word) {
  const share = word.narrower.length / categories[0].narrower.length;
  const kinds = word.narrower.slice(0, 6).map((pair) => pair.related.text);
  const title = element("strong", {}, word.text, element("small", {}, number(word.narrower.length)));
  return element(
    "li",
    { style: `--share:${Math.sqrt(share).toFixed(2)}` },
    element(
      "a",
      { href: address("taxonomy", word.text), lang: "tr" },
      title,
      element("span", {}, kinds.join(", ")),
    ),
  );
}

const categoryTiles = (count) => paged({ class: "tiles" }, categories, count, categoryTile);

function treeNode(word, score, ...extras) {
  const figure = element("small", { title: "score" }, score.toFixed(2));
  return element("span", { class: "node" }, wordLink(word, "taxonomy"), figure, ...extras);
}

// `line` holds the words above, so that a cycle among mined pairs is not followed for ever.
function branches(word, line) {
  const pairs = word.narrower.filter((pair) => !line.includes(pair.related));
  const isCategory = (pair) => Number(pair.related.narrower.length > 0);
  pairs.sort((one, other) => isCategory(other) - isCategory(one));
  const isTop = line.length === 0;
  const below = [...line, word];
  return paged({ class: "branches" }, pairs, isTop ? 10 : 4, (pair, index) => {
    const branch = element("li", {});
    const child = pair.related;
    const count = child.narrower.filter(({ related }) => !below.includes(related)).length;
    const description = `${counted(count, "hyponym")} of ${child.text}`;
    const draw = () => branches(child, below);
    const opener = count && disclosure(number(count), description, branch, draw, isTop && index < 2);
    branch.prepend(treeNode(child, pair.score, opener));
    return branch;
  });
}

function taxonomyPage(word) {
  if (!word) {
    return [
      element("h1", {}, "Taxonomy"),
      note(categories.length ? "Categories by their number of hyponyms." : "No hyponym was found."),
      categoryTiles(48),
    ];
  }
  const parent = (pair) => element("li", {}, treeNode(pair.word, pair.score));
  const upward = { class: "branches upward", "aria-label": "Hypernyms" };
  return [
    element("h1", {}, "Taxonomy around ", element("span", { lang: "tr" }, word.text)),
    note("From broader words to narrower ones. Choose a word to move to it, or a number to open it."),
    element(
      "div",
      { class: "card tree" },
      word.broader.length && paged(upward, word.broader, 6, parent),
      element("span", { class: "node centre" }, wordLink(word)),
      word.narrower.length && branches(word, []),
    ),
    note(element("a", { href: address("word", word.text) }, "All its relations and sentences")),
  ];
}

