// Building blocks. Strings only ever become text nodes: nothing here parses markup.

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else node.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) if (child || child === 0) node.append(child);
  return node;
}

function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function stored(id) {
  const block = document.getElementById(id);
  return block && JSON.parse(block.textContent);
}

const card = (title, ...children) =>
  html("section", { class: "card" }, html("h2", {}, title), children);
const note = (...children) => html("p", { class: "note" }, children);
const badge = (text, tone = text) =>
  html("span", { class: `badge ${tone.replaceAll(" ", "-")}` }, text);
const tile = (figure, label) => html("div", { class: "tile" }, html("b", {}, figure), label);

// A <details> whose content is built when it is first opened.
function fold(summary, content, attributes = {}) {
  const node = html("details", attributes, html("summary", {}, summary));
  node.addEventListener("toggle", () => fill(node, {}, [content()]), { once: true });
  return node;
}

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

const number = (value) => value.toLocaleString("en");
const count = (value, noun) => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
const rounded = (value) => number(Number(value.toPrecision(3)));
const duration = (seconds) =>
  seconds < 1 ? `${rounded(seconds * 1000)} ms` : `${rounded(seconds)} s`;
