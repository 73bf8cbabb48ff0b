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
    const attributes = { class: `line ${tone}`, "data-line": line, "data-remark": remark };
    return html("div", attributes, html("code", {}, pieces));
  };
  return card(
    program.path,
    note(describeLines(program)),
    html("div", { class: "source" }, colouredLines(program.source).map(row)),
  );
}
