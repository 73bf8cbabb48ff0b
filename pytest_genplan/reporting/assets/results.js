// One program's results: the grid of tasks by shuffles, single cases, and failures by cause.

const isFailure = (result) => !["solved", "skipped"].includes(result.outcome);
const firstFailure = (task) => task.cases.find(isFailure);
const causeOf = (result) => result.cause ?? result.outcome;

function caseLink(program, task, result = firstFailure(task) ?? task.cases[0]) {
  return `#${program.index}/results/${task.index}/${result.shuffle}`;
}

function gridColumn(program, task) {
  const cell = (shuffle) => {
    const result = task.cases.find((each) => each.shuffle === shuffle);
    const title = `${task.name}, shuffle ${shuffle}: ${result?.outcome ?? "not run"}`;
    if (!result) return html("span", { class: "cell", title });
    const href = caseLink(program, task, result);
    return html("a", { class: `cell ${result.outcome}`, href, title, "aria-label": title });
  };
  const shuffles = Array.from({ length: task.shuffles }, (_, shuffle) => cell(shuffle));
  return html("div", { class: task.standing === "regression" ? "task worse" : "task" }, shuffles);
}

function grid(program) {
  const byKind = groupBy(program.tasks, (task) => task.kind);
  const outcomes = new Set(program.tasks.flatMap((task) => task.cases.map((c) => c.outcome)));
  const section = ([kind, name]) => {
    const tasks = byKind.get(kind);
    if (!tasks) return null;
    const solved = tasks.filter((task) => task.outcome === "solved").length;
    return [
      html("h3", {}, name, html("span", {}, `${solved} of ${count(tasks.length, "task")} solved`)),
      html("div", { class: "grid" }, tasks.map((task) => gridColumn(program, task))),
    ];
  };
  const key = (outcome) => html("span", {}, html("i", { class: `cell ${outcome}` }), outcome);
  return card(
    "Tasks by shuffles",
    Object.entries(run.kinds).map(section),
    html("p", { class: "legend" }, [...outcomes].map(key)),
    note(
      "A column is a task, the smallest first; a row is a shuffle. Click a case to see it.",
      program.regressed && " Regressions are underlined.",
    ),
  );
}

function failureText(result) {
  const text = result.text ?? result.message ?? result.outcome;
  const marked = (line) => (/^\s*> /.test(line) ? html("mark", {}, line) : line);
  const shrunk = result.counterexample;
  return [
    html("pre", { class: "failure" }, text.split(/(?<=\n)/).map(marked)),
    shrunk && !text.includes(shrunk.trim()) && fold("The shrunk task", () => html("pre", {}, shrunk)),
  ];
}

// Reports keep the full text for a few cases of each cause; the others borrow one of those.
function toldInFull(tasks, cause) {
  for (const task of tasks) {
    const result = task.cases.find((each) => each.text && causeOf(each) === cause);
    if (result) return { task, result };
  }
  return null;
}

function caseCard(program, task, result) {
  const facts = [
    `size ${number(task.size)}`,
    duration(result.seconds),
    "plan_length" in result && count(result.plan_length, "step"),
    "cost" in result && `cost ${number(result.cost)}`,
    result.val !== "not-asked" && `VAL: ${result.val}`,
  ];
  const told = isFailure(result) && !result.text && toldInFull([task, ...program.tasks], causeOf(result));
  return card(
    [
      `${task.name}, shuffle ${result.shuffle}`,
      badge(result.outcome),
      !["solved", "failure"].includes(task.standing) && badge(task.standing),
      task.order_dependent && badge("order-dependent"),
    ],
    note(facts.filter(Boolean).join(" · ")),
    (isFailure(result) || result.message) && failureText(result),
    told && [note("A case that fails in the same way, in full:"), failureText(told.result)],
  );
}

function failures(program) {
  const failed = program.tasks.flatMap((task) =>
    [...groupBy(task.cases.filter(isFailure), causeOf).values()].map(([result]) => ({
      task,
      result,
    })),
  );
  const group = ([cause, members], position) => {
    const shown = toldInFull(program.tasks, cause) ?? members[0];
    const link = ({ task, result }) =>
      html("a", { href: caseLink(program, task, result) }, task.name);
    return fold(
      [
        badge(shown.result.outcome),
        html("span", { class: "what" }, cause.replace(`${shown.result.outcome}: `, "")),
        members.some(({ task }) => task.standing === "regression") && badge("regression"),
        html("span", { class: "aside" }, count(members.length, "task")),
      ],
      () => [html("p", { class: "links" }, members.map(link)), failureText(shown.result)],
      position ? { class: "cause" } : { class: "cause", open: "" },
    );
  };
  const groups = [...groupBy(failed, ({ result }) => causeOf(result))];
  return groups.length > 0 && card("Failures by cause", groups.map(group));
}

function resultsView(program) {
  if (!program.tasks.length) return card("Results", note("No case of this program ran."));
  return [grid(program), html("div", { id: "case" }), charts(program), failures(program)];
}

function showCase(program, taskIndex, shuffle) {
  const task = program.tasks[taskIndex];
  const result = task?.cases.find((each) => each.shuffle === Number(shuffle));
  const place = document.getElementById("case");
  document.querySelector(".cell[aria-current]")?.removeAttribute("aria-current");
  place?.replaceChildren();
  if (!result) return;
  const cell = document.querySelector(`.cell[href="${caseLink(program, task, result)}"]`);
  cell.setAttribute("aria-current", "true");
  place.append(caseCard(program, task, result));
  place.scrollIntoView({ block: "nearest" });
}
