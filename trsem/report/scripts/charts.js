// Charts of scores and of pattern reliability.

const MEASURES = {
  reliability: ["In use", "The patterns that propose pairs, by their reliability."],
  dice: ["Dice", "The patterns found between seed pairs, by Dice."],
  dice_idf: ["Dice × idf", "The patterns found between seed pairs, by Dice with idf."],
  pmi: ["PMI", "The patterns found between seed pairs, by pointwise mutual information."],
  pmi_idf: ["PMI × idf", "The patterns found between seed pairs, by PMI with idf."],
};

// Weak candidates outnumber accepted pairs a hundredfold, hence the logarithmic heights.
function scoreChart(relation) {
  const bands = Array.from({ length: data.bands }, () => [0, 0]);
  for (const [name, band, ...counts] of data.scores) if (name === relation.name) bands[band] = counts;
  const tallest = Math.max(1, ...bands.flat());
  const height = (count) => `height:${(100 * Math.log1p(count)) / Math.log1p(tallest)}%`;
  const columns = bands.map(([accepted, others], band) => {
    const range = [band, band + 1].map((edge) => (edge / data.bands).toFixed(2)).join(" to ");
    const title = `${range}: ${number(accepted)} accepted, ${number(others)} not`;
    return element(
      "span",
      { title, role: "img", "aria-label": title },
      others && element("i", { style: height(others) }),
      accepted && element("i", { class: "accepted", style: height(accepted) }),
    );
  });
  const ticks = ["0", "0.25", "0.5", "0.75", "1"].map((tick) => element("span", {}, tick));
  return element(
    "figure",
    { "aria-label": `Scores of ${relation.name} candidates` },
    element("div", { class: "scale" }, counted(tallest, "pair")),
    element("div", { class: "histogram" }, columns),
    element("div", { class: "ticks", "aria-hidden": "true" }, ticks),
  );
}

function patternChart(relation, measure) {
  const rows = data.patterns.filter((row) => row[0] === relation.name && row[1] === measure);
  const longest = measure === "reliability" ? 1 : Math.max(...rows.map((row) => row[3])) || 1;
  const draw = ([, , pattern, strength, matches, origin]) =>
    element(
      "li",
      { class: "pair" },
      element("span", { class: "label", title: origin ?? "" }, element("code", {}, pattern)),
      bar(Math.min(1, strength / longest)),
      element("span", { class: "score" }, strength.toPrecision(2)),
      element("small", {}, `${number(matches)} ${matches === 1 ? "match" : "matches"}`),
    );
  const chart = element("ul", { class: "pairs patterns" }, rows.map(draw));
  return card(relation, capitalised(relation.name), "", rows.length ? chart : note("No pattern."));
}

function patternsPage(chosen) {
  const measure = Object.hasOwn(MEASURES, chosen) ? chosen : "reliability";
  const tabs = Object.entries(MEASURES).map(([key, [label]]) =>
    element("a", { href: address("patterns", key), "aria-current": key === measure }, label),
  );
  const charts = relations.map((relation) => patternChart(relation, measure));
  return [
    element("h1", {}, "Patterns"),
    note(MEASURES[measure][1]),
    element("nav", { class: "tabs", "aria-label": "Measures" }, tabs),
    element("div", { class: "cards" }, charts),
  ];
}

