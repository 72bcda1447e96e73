// A word's page, and the row that shows a pair with its sentences.

const POS_NAMES = { Noun: "noun", Prop: "name", Adj: "adjective", Verb: "verb", Adv: "adverb" };

function marked(sentence, forms) {
  const choices = forms
    .filter(Boolean)
    .sort((one, other) => other.length - one.length)
    .map((form) => form.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  if (!choices.length) return [sentence];
  const wholeForm = new RegExp(`(?<![\\p{L}\\p{N}])(${choices.join("|")})(?![\\p{L}\\p{N}])`, "iu");
  return sentence.split(wholeForm).map((text, at) => (at % 2 ? element("mark", {}, text) : text));
}

function quotation([sentence, wordForm, relatedForm, pattern, source]) {
  return element(
    "blockquote",
    {},
    element("p", { lang: "tr" }, marked(sentence, [wordForm, relatedForm])),
    element("small", {}, pattern && element("code", { lang: "tr" }, pattern), " ", source),
  );
}

function pairRow(pair, label, isOpen) {
  const row = element("li", {});
  const quotations = () => element("div", {}, evidenceOf(pair).map(quotation));
  const amount = counted(pair.sentences, "sentence");
  const description = `${amount} for ${pair.word.text} and ${pair.related.text}`;
  const badge = pair.badge && element("span", { class: "badge" }, pair.badge);
  row.prepend(
    element(
      "div",
      { class: "pair" },
      element("span", { class: "label" }, label, badge),
      bar(pair.score),
      element("span", { class: "score", title: "score" }, pair.score.toFixed(2)),
      pair.sentences
        ? disclosure(amount, description, row, quotations, isOpen)
        : element("small", {}, "no sentence"),
    ),
  );
  return row;
}

function roleCard(word, relation, role, pairs) {
  const first = pairs.slice(0, 12).find((pair) => pair.sentences);
  const other = (pair) => (pair.word === word ? pair.related : pair.word);
  const draw = (pair) => pairRow(pair, wordLink(other(pair)), pair === first);
  const heading = capitalised(role) + (relation.name in HUES ? "s" : ` (${relation.name})`);
  return card(relation, heading, number(pairs.length), paged({ class: "pairs" }, pairs, 12, draw));
}

function wordPage(word) {
  const cards = relations.flatMap((relation) => {
    const pairs = word.pairs.filter((pair) => pair.relation === relation);
    const [wordRole, relatedRole] = relation.roles;
    const groups = relation.isSymmetric
      ? [[relatedRole, pairs]]
      : [
          [wordRole, pairs.filter((pair) => pair.related === word)],
          [relatedRole, pairs.filter((pair) => pair.word === word)],
        ];
    return groups
      .filter(([, members]) => members.length)
      .map(([role, members]) => roleCard(word, relation, role, members));
  });
  const facts = [
    POS_NAMES[word.pos] ?? word.pos,
    word.frequency && counted(word.frequency, "occurrence"),
    counted(word.pairs.length, "pair"),
  ];
  const toTaxonomy = element("a", { href: address("taxonomy", word.text) }, "see in the taxonomy");
  return [
    element("h1", { lang: "tr" }, word.text),
    note(facts.filter(Boolean).join(" · "), isInTaxonomy(word) && [" · ", toTaxonomy]),
    element("div", { class: "cards" }, cards),
  ];
}

function missingPage(text) {
  const near = findWords(text, 8).flatMap((word) => [" ", wordLink(word)]);
  return [
    element("h1", { lang: "tr" }, text),
    note("No accepted pair has this word.", near.length && [" Try:", ...near]),
  ];
}

