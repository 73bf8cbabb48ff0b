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

const warning = (...children) => html("p", { class: "warning" }, children);
const joined = (facts) => facts.filter(Boolean).join(" · ");

// A <details> whose content is built when it is first open.
function fold(summary, content, attributes = {}, open = false) {
  const node = html("details", attributes, html("summary", {}, summary));
  const build = () => fill(node, {}, [content()]);
  if (open) build().open = true;
  else node.addEventListener("toggle", build, { once: true });
  return node;
}

// The first few items, and a button that gives way to the rest.
function firstFew(items, most, noun, draw) {
  const onclick = ({ target }) => {
    const rest = fill(new DocumentFragment(), {}, items.slice(most).map(draw));
    const first = rest.querySelector("a, summary");
    target.replaceWith(rest);
    first?.focus();
  };
  const more = items.length - most;
  return [
    items.slice(0, most).map(draw),
    more > 0 && html("button", { type: "button", onclick }, `show ${count(more, `more ${noun}`)}`),
  ];
}

// Text with a button that copies it. Where the browser refuses, the text is left selected.
function copyable(text, tone = "command") {
  const word = (each, position) => [position > 0 && " ", html("span", {}, each)];
  const block = html("pre", { class: tone }, tone === "command" ? text.split(" ").map(word) : text);
  const onclick = async ({ target }) => {
    getSelection().selectAllChildren(block);
    try {
      await navigator.clipboard.writeText(text);
      target.textContent = "copied";
    } catch {
      target.textContent = document.execCommand("copy") ? "copied" : "selected";
    }
  };
  const button = html("button", { type: "button", "aria-live": "polite", onclick }, "copy");
  return html("div", { class: "copyable" }, block, button);
}

// Without a jump, if it is in view already.
function bringUp(node, block = "nearest") {
  node.focus({ preventScroll: true });
  node.scrollIntoView({ block });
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
