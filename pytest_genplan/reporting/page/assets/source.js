// A program's code, coloured, with the lines and branches that no case took.

const KEYWORDS =
  "and as assert break class continue def del elif else except finally for from global if " +
  "import in is lambda nonlocal not or pass raise return try while with yield None True False";
const PYTHON = new RegExp(
  [
    /(?<comment>#.*)/.source,
    /(?<string>"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?)/.source,
    `(?<keyword>\\b(?:${KEYWORDS.replaceAll(" ", "|")})\\b)`,
    /(?<literal>\b\d[\w.]*)|\w+|[^\w#"']+/.source,
  ].join("|"),
  "g",
);

// For each line, its pieces.
function colouredLines(code) {
  const lines = [[]];
  for (const match of code.replace(/\r\n?/g, "\n").trimEnd().matchAll(PYTHON)) {
    const tone = Object.keys(match.groups).find((name) => match.groups[name]);
    match[0].split("\n").forEach((text, position) => {
      if (position) lines.push([]);
      lines.at(-1).push(tone ? html("span", { class: tone }, text) : text);
    });
  }
  return lines;
}

function describeLines({ lines, measured }) {
  if (!measured) return "Run with --genplan-cov to see which lines and branches no case took.";
  if (!lines) return "This program has no line coverage, since it does not compile.";
  const statements = lines.executed.length + lines.missed.length;
  const taken = lines.branches - lines.missed_branches.length;
  return (
    `The cases ran ${lines.executed.length} of ${count(statements, "statement")} ` +
    `and took ${taken} of ${lines.branches} branches.`
  );
}

// Neighbouring statements that never ran make one stretch.
function stretches({ executed, missed }) {
  const found = [];
  for (const line of missed) {
    const last = found.at(-1);
    if (last && !executed.some((other) => last.to < other && other < line)) last.to = line;
    else found.push({ from: line, to: line });
  }
  return found;
}

function gaps(program) {
  const { executed, missed_branches } = program.lines;
  const branching = new Set(missed_branches.map(([from]) => from).filter((n) => executed.includes(n)));
  const link = ({ from, to }) =>
    html("a", { href: linkTo(program, { view: "program", line: from }) }, from, to > from && `–${to}`);
  const list = (label, places) =>
    places.length > 0 && html("p", { class: "links" }, label, firstFew(places, 60, "place", link));
  return [
    list("Never ran:", stretches(program.lines)),
    list("A branch was never taken:", [...branching].map((from) => ({ from }))),
  ];
}

function sourceView(program) {
  const executed = new Set(program.lines?.executed);
  const missed = new Set(program.lines?.missed);
  const untaken = groupBy(program.lines?.missed_branches ?? [], ([from]) => from);
  const row = (pieces, position) => {
    const line = position + 1;
    const targets = (untaken.get(line) ?? []).map(([, to]) => (to < 0 ? "the exit" : `line ${to}`));
    const [tone, remark] = missed.has(line)
      ? ["missed", "never ran"]
      : targets.length
        ? ["partial", `never went to ${targets.join(" or ")}`]
        : [executed.has(line) ? "executed" : "", ""];
    const attributes = { class: `line ${tone}`, "data-line": line, "data-remark": remark, tabindex: -1 };
    return html("div", attributes, html("code", {}, pieces));
  };
  return card(
    program.path,
    note(describeLines(program)),
    program.lines && gaps(program),
    html("div", { class: "source" }, colouredLines(program.source).map(row)),
  );
}

function showLine(program, { line }) {
  if (!line) return null;
  const row = [...document.querySelectorAll(".line")].find((each) => each.dataset.line === line);
  if (!row) return `This program has no line ${line}.`;
  bringUp(row, "center");
  return null;
}
