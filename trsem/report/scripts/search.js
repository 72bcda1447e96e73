// Search. IŞIK finds ışık, and so does isik, but an exact spelling always comes first.

const lower = (text) =>
  text.normalize("NFC").toLocaleLowerCase("tr").replaceAll("i\u0307", "i").replaceAll("’", "'");
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ı", "i");

let searchKeys = null;

function findWords(typed, limit) {
  const query = lower(typed).trim().replace(/\s+/g, " ");
  const loose = plain(query);
  if (!loose) return [];
  searchKeys ??= words.map((word) => [word, lower(word.text), plain(lower(word.text))]);
  const found = [];
  for (const [word, key, looseKey] of searchKeys) {
    // The last test finds a word from an inflected form: elmalar begins with elma.
    const closeness = [
      key === query,
      looseKey === loose,
      key.startsWith(query),
      looseKey.startsWith(loose),
      looseKey.includes(loose),
      key.length > 2 && loose.startsWith(looseKey),
    ].indexOf(true);
    const weight = closeness === 5 ? key.length : word.pairs.length;
    if (closeness >= 0) found.push({ word, closeness, weight });
  }
  found.sort((one, other) => one.closeness - other.closeness || other.weight - one.weight);
  return found.slice(0, limit).map(({ word }) => word);
}

function startSearch() {
  const input = document.getElementById("query");
  const list = document.getElementById("suggestions");
  let found = [];
  let active = 0;

  function show(isShown) {
    list.hidden = !isShown;
    input.setAttribute("aria-expanded", String(isShown));
    input.removeAttribute("aria-activedescendant");
    if (!isShown || !found.length) return;
    [...list.children].forEach((row, index) => row.setAttribute("aria-selected", index === active));
    input.setAttribute("aria-activedescendant", `suggestion-${active}`);
    list.children[active].scrollIntoView({ block: "nearest" });
  }

  function choose(word) {
    const section = location.hash.startsWith("#/taxonomy") && isInTaxonomy(word);
    input.value = "";
    found = [];
    show(false);
    location.hash = address(section ? "taxonomy" : "word", word.text);
  }

  function suggestion(word, index) {
    return element(
      "li",
      { id: `suggestion-${index}`, role: "option", onclick: () => choose(word) },
      element("span", { lang: "tr" }, word.text),
      element("small", {}, counted(word.pairs.length, "pair")),
    );
  }

  function suggest() {
    found = findWords(input.value, 10);
    active = 0;
    const nothing = element("li", { role: "alert" }, "No accepted pair has such a word.");
    list.replaceChildren(...(found.length ? found.map(suggestion) : [nothing]));
    show(input.value.trim() !== "");
  }

  input.addEventListener("input", suggest);
  input.addEventListener("focus", suggest);
  input.addEventListener("blur", () => show(false));
  // Keeping the focus in the box lets a click land before the list closes.
  list.addEventListener("mousedown", (event) => event.preventDefault());
  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape") show(false);
    if (!step || !found.length) return;
    event.preventDefault();
    active = (active + step + found.length) % found.length;
    show(true);
  });
  input.form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (found.length) choose(found[active]);
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === input) return;
    event.preventDefault();
    input.focus();
  });
}

