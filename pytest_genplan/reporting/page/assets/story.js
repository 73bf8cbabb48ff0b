// The strategy, and the synthesis round by round.

const remarks = (story) => story.remarks.map((text) => warning(text));

// Text as it was written, with its fenced blocks set apart.
function prose(text) {
  const blocks = [{ lines: [] }];
  for (const line of text.split("\n")) {
    const fence = line.match(/^\s*```(\w*)\s*$/);
    if (!fence) blocks.at(-1).lines.push(line);
    else blocks.push({ lines: [], fenced: !blocks.at(-1).fenced, python: fence[1] === "python" });
  }
  return blocks.map(({ lines, fenced, python }) => {
    const body = lines.join("\n").replace(/^\n+/, "").trimEnd();
    if (!fenced) return body && html("div", { class: "prose" }, body);
    return html("pre", {}, python ? colouredLines(body).map((line) => [line, "\n"]) : body);
  });
}

function strategyView({ story }) {
  if (!story.provenance) return remarks(story);
  return card("Strategy", story.strategy ? prose(story.strategy) : note("None was stored."));
}

// Opening it puts its name into the address, so that a reload or a shared link finds it open.
function linkedFold(program, kind, name, summary, content, open) {
  const href = linkTo(program, { view: "synthesis", [kind]: name });
  const link = html("a", { href, class: "self" }, `link to this ${kind}`);
  const attributes = { class: kind, [`data-${kind}`]: name };
  const node = fold(summary, () => [link, content()], attributes, open);
  node.firstChild.addEventListener("click", () => {
    if (!node.open) history.replaceState(null, "", href);
  });
  return node;
}

function exchange(program, { name, title, request, tokens }) {
  const summary = [
    html("span", { class: "what" }, title),
    html("span", { class: "aside" }, count(tokens, "token")),
  ];
  const content = () => {
    const turn = stored(`turn-${request}`);
    if (!turn) return note("The recording of this exchange is not here.");
    const history = turn.earlier ? `after ${count(turn.earlier, "message")}` : "in a new chat";
    const side = (tone, heading, text) =>
      html("div", { class: tone, tabindex: 0 }, html("h3", {}, heading), prose(text));
    return html(
      "div",
      { class: "turn" },
      side("prompt", ["prompt", html("span", {}, history)], turn.prompt),
      side("answer", ["answer", turn.ending !== "complete" && badge(turn.ending)], turn.answer),
    );
  };
  return linkedFold(program, "exchange", name, summary, content, address().exchange === name);
}

function diff([what, lines]) {
  const tones = { "+": "added", "-": "removed", "@": "hunk" };
  const total = (sign) => count(lines.filter((line) => line[0] === sign).length, "line");
  const extent = lines.length ? `${total("+")} added, ${total("-")} removed` : "none";
  const row = (line) => html("span", { class: tones[line[0]] ?? "" }, line);
  return [
    html("h3", {}, `Changes to the ${what}`, html("span", {}, extent)),
    lines.length > 0 && html("pre", { class: "diff", tabindex: 0 }, lines.map(row)),
  ];
}

// A prompt's words, with its Markdown tables drawn as tables.
function quoted(text) {
  const row = (line, position) =>
    html("tr", {}, line.split("|").slice(1, -1).map((cell) => html(position ? "td" : "th", {}, cell)));
  return text.split(/((?:^\|.*\n?)+)/m).map((part, position) => {
    if (position % 2 === 0) return html("div", { class: "prose" }, part.trim());
    const lines = part.trim().split("\n").filter((line) => !line.startsWith("|-"));
    return html("div", { class: "scroll" }, html("table", {}, lines.map(row)));
  });
}

function revision(program, { stage, findings, conclusion, concluded_in, diffs }) {
  const finding = ({ brief, whole }) =>
    html("div", { class: "finding" }, quoted(brief), whole && fold("in full", () => prose(whole)));
  const href = linkTo(program, { view: "synthesis", exchange: concluded_in });
  return [
    html("h3", {}, stage === "optimized" ? "What failed, or fell short" : "What failed"),
    html("div", { class: "findings" }, findings.map(finding)),
    html("h3", {}, "What the model concluded", html("span", {}, html("a", { href }, "the whole answer"))),
    conclusion ? html("div", { class: "conclusion prose" }, conclusion) : note("It gave only code."),
    diffs.map(diff),
    html("h3", {}, "Exchanges"),
  ];
}

function round(program, each) {
  const { check, score, exchanges } = each;
  const folds = () => exchanges.map((step) => exchange(program, step));
  if (!check) return folds();
  const summary = [
    html("span", { class: "what" }, check.title),
    html("span", { class: "aside" }, exchanges.length > 0 && count(exchanges.length, "exchange")),
    score && html("meter", { value: score.solved, max: score.total }),
    score &&
      badge(`${score.solved} of ${score.total}`, score.solved === score.total ? "good" : "short"),
  ];
  if (!exchanges.length) {
    const href = linkTo(program, { view: "synthesis", round: check.name });
    const line = html("a", { class: "check", href }, summary);
    return html("div", { class: "round", "data-round": check.name }, line);
  }
  const wanted = address();
  const open = wanted.round === check.name || exchanges.some(({ name }) => name === wanted.exchange);
  const content = () =>
    html("div", { class: "within" }, each.diffs.length > 0 && revision(program, each), folds());
  return linkedFold(program, "round", check.name, summary, content, open);
}

function absentRecordings({ story, domain }) {
  return html(
    "div",
    { class: "warning" },
    `The recordings of ${count(story.absent, "exchange")} are not here, so prompts, answers and `,
    "diffs are missing. An installed package carries no recordings. To see those of a bundled ",
    `program, copy synthesized/${domain} from a clone of pytest-genplan into your project, `,
    "and test again. Or write a report with --genplan-json=report.json, and run this in the clone:",
    copyable("genplan report report.json --html report.html"),
  );
}

function storyView(program) {
  const { story } = program;
  if (!story.provenance) return remarks(story);
  const { debugging, seen, prompt_tokens, completion_tokens, original } = story.provenance;
  const stages = [];
  for (const each of story.rounds) {
    if (each.stage !== stages.at(-1)?.name) stages.push({ name: each.stage, rounds: [] });
    stages.at(-1).rounds.push(each);
  }
  const stage = ({ name, rounds }, position) =>
    card(`${position + 1}. ${name}`, rounds.map((each) => round(program, each)));
  return [
    remarks(story),
    story.absent > 0 && absentRecordings(program),
    html(
      "div",
      { class: "tiles" },
      tile(`${debugging.solved} of ${debugging.total}`, "debugging tasks solved"),
      tile(`${seen.solved} of ${seen.total}`, "tasks seen, solved"),
      tile(number(story.rounds.flatMap((each) => each.exchanges).length), "exchanges"),
      tile(number(prompt_tokens), "prompt tokens"),
      tile(number(completion_tokens), "completion tokens"),
    ),
    original && html("p", {}, `This run started from ${original}.`),
    stages.map(stage),
  ];
}

function showRound(program, wanted) {
  const kind = ["exchange", "round"].find((each) => wanted[each]);
  if (!kind) return null;
  const named = (node) => node.dataset[kind] === wanted[kind];
  const node = [...document.querySelectorAll(`[data-${kind}]`)].find(named);
  if (!node) return `This synthesis has no ${kind} "${wanted[kind]}".`;
  bringUp(node.firstChild, "start");
  return null;
}
