// Each page has an address after the #, so that links, bookmarks and the back button work.

function route() {
  const [, section = "", ...rest] = location.hash.split("/");
  try {
    return [section, decodeURIComponent(rest.join("/"))];
  } catch {
    return [section, rest.join("/")];
  }
}

function pageAt(section, name) {
  const word = wordsByText.get(name);
  const relation = relations.find((candidate) => candidate.name === name);
  if (section === "word") return word ? wordPage(word) : missingPage(name);
  if (section === "taxonomy") return word || !name ? taxonomyPage(word) : missingPage(name);
  if (section === "patterns") return patternsPage(name);
  return section === "relation" && relation ? relationPage(relation) : overviewPage();
}

const main = document.querySelector("main");

function showPage() {
  const [section, name] = route();
  main.replaceChildren(...pageAt(section, name).filter(Boolean));
  document.title = `${main.querySelector("h1").textContent} · trsem`;
  for (const link of document.querySelectorAll("header nav a")) {
    link.setAttribute("aria-current", link.hash === `#/${section}`);
  }
}

addEventListener("hashchange", () => {
  showPage();
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
});
startSearch();
showPage();
