// The embedded data as words and pairs that point at each other. Pairs come best first.

const embedded = (id) => JSON.parse(document.getElementById(id).textContent);
const data = embedded("lexicon");

const HUES = { hyponymy: 175, meronymy: 65, antonymy: 20, synonymy: 265 };
const relations = data.relations.map((row, index) => ({
  name: row.relation,
  roles: [row.word_role, row.related_role],
  isSymmetric: row.is_symmetric,
  hue: HUES[row.relation] ?? (310 + index * 83) % 360,
  pairs: [],
}));

const words = data.words.map(([text, pos, frequency]) => ({
  text,
  pos,
  frequency,
  pairs: [],
  broader: [],
  narrower: [],
}));
const wordsByText = new Map(words.map((word) => [word.text, word]));

data.pairs.forEach(([relation, word, related, score, badge, sentences], id) => {
  const ends = { word: words[word], related: words[related] };
  const pair = { id, relation: relations[relation], ...ends, score, badge, sentences };
  for (const holder of new Set([pair.relation, pair.word, pair.related])) holder.pairs.push(pair);
  if (pair.relation.name === "hyponymy") {
    pair.word.narrower.push(pair);
    pair.related.broader.push(pair);
  }
});

const place = ({ name }) => [...Object.keys(HUES), name].indexOf(name);
relations.sort((one, other) => place(one) - place(other));

function evidenceOf(pair) {
  return embedded(`evidence-${Math.floor(pair.id / data.chunk)}`)[pair.id % data.chunk];
}

