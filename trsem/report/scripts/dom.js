// Building blocks. Text enters the page only as text nodes, so a corpus cannot inject markup.

function element(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else node.setAttribute(name, value);
  }
  node.append(...children.flat().filter(Boolean));
  return node;
}

const number = (value) => value.toLocaleString("en");
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1).replaceAll("_", " ");
const address = (section, name) => `#/${section}/${encodeURIComponent(name)}`;
const note = (...text) => element("p", { class: "note" }, ...text);

function wordLink(word, section = "word") {
  return element("a", { href: address(section, word.text), lang: "tr" }, word.text);
}

function card(relation, heading, aside, ...children) {
  const title = element("h2", {}, heading, aside && element("small", {}, aside));
  return element("section", { class: "card", style: `--hue:${relation.hue}` }, title, ...children);
}

function bar(share) {
  const fill = element("span", { style: `width:${Math.max(0, share) * 100}%` });
  return element("span", { class: "bar", "aria-hidden": "true" }, fill);
}

// A long list is drawn a page at a time.
function paged(attributes, items, size, draw) {
  const list = element("ul", attributes);
  let shown = 0;
  function extend(count) {
    const rows = items.slice(shown, shown + count).map(draw);
    shown += rows.length;
    list.append(...rows);
    if (shown < items.length) {
      const onclick = () => {
        more.remove();
        extend(100)[0].querySelector("a")?.focus();
      };
      const button = element("button", { onclick }, `${number(items.length - shown)} more`);
      const more = element("li", { class: "more" }, button);
      list.append(more);
    }
    return rows;
  }
  extend(size);
  return list;
}

// A button that adds what `draw` makes to `holder`, or takes it away again.
function disclosure(label, description, holder, draw, isOpen) {
  let content = null;
  const button = element(
    "button",
    { class: "disclosure", "aria-expanded": "false", "aria-label": description, onclick: toggle },
    label,
  );
  function toggle() {
    content?.remove();
    content = content ? null : holder.appendChild(draw());
    button.setAttribute("aria-expanded", String(content !== null));
  }
  if (isOpen) toggle();
  return button;
}

