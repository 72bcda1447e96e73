// The first page, and the list of one relation's pairs.

function bothWords(pair) {
  const sign = element("span", { class: "sign" }, pair.relation.isSymmetric ? " ↔ " : " → ");
  return [wordLink(pair.word), sign, wordLink(pair.related)];
}

function relationCard(relation) {
  const found = relation.pairs.filter((pair) => pair.badge !== "seed");
  const examples = (found.length ? found : relation.pairs).slice(0, 4);
  const all = element("a", { href: address("relation", relation.name) }, "All pairs");
  return card(
    relation,
    capitalised(relation.name),
    counted(relation.pairs.length, "pair"),
    scoreChart(relation),
    element("ul", { class: "examples" }, examples.map((pair) => element("li", {}, bothWords(pair)))),
    relation.pairs.length && note(all),
  );
}

function overviewPage() {
  return [
    element("h1", {}, `${counted(data.pairs.length, "pair")} among ${counted(words.length, "word")}`),
    note("Candidates by score, on a logarithmic scale. Accepted pairs are in colour."),
    element("div", { class: "cards narrow" }, relations.map(relationCard)),
    categories.length && element("h2", {}, "Largest categories"),
    categoryTiles(12),
  ];
}

function relationPage(relation) {
  const draw = (pair, index) => pairRow(pair, bothWords(pair), index === 0);
  const heading = relation.roles.join(relation.isSymmetric ? " ↔ " : " → ");
  const list = paged({ class: "pairs" }, relation.pairs, 50, draw);
  return [
    element("h1", {}, capitalised(relation.name)),
    note("Accepted pairs, the best first."),
    card(relation, heading, counted(relation.pairs.length, "pair"), list),
  ];
}

