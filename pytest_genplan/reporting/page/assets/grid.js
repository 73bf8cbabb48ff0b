// The grid of tasks by shuffles. Each kind of task is one tab stop, and arrows move within it.

const MOST_COLUMNS = 500;

function gridColumn(program, task) {
  const cell = (shuffle) => {
    const result = caseOf(task, shuffle);
    const title = `${task.name}, shuffle ${shuffle}: ${result?.outcome ?? "not run"}`;
    if (!result) return html("span", { class: "cell", title });
    const href = caseLink(program, task, result);
    return html("a", { class: `cell ${result.outcome}`, href, title, "aria-label": title, tabindex: -1 });
  };
  const shuffles = Array.from({ length: program.shuffles }, (_, shuffle) => cell(shuffle));
  return html("div", { class: task.standing === "regression" ? "task worse" : "task" }, shuffles);
}

function moveInGrid(event) {
  const { target, currentTarget: grid } = event;
  if (!target.matches(".cell") || event.altKey || event.ctrlKey || event.metaKey) return;
  const column = target.parentNode;
  const inColumn = [...column.querySelectorAll("a")];
  const inRow = (other) => {
    const cell = other?.children[[...column.children].indexOf(target)];
    return cell?.matches("a") ? cell : other?.querySelector("a");
  };
  const moves = {
    ArrowUp: () => inColumn[inColumn.indexOf(target) - 1],
    ArrowDown: () => inColumn[inColumn.indexOf(target) + 1],
    ArrowLeft: () => inRow(column.previousElementSibling),
    ArrowRight: () => inRow(column.nextElementSibling),
    Home: () => inRow(grid.firstChild),
    End: () => inRow([...grid.querySelectorAll(".task")].at(-1)),
  };
  if (!moves[event.key]) return;
  event.preventDefault();
  moves[event.key]()?.focus();
}

function gridOf(program, tasks) {
  const onfocusin = ({ target }) => {
    if (!target.matches(".cell")) return;
    node.querySelector('[tabindex="0"]').tabIndex = -1;
    target.tabIndex = 0;
  };
  const columns = firstFew(tasks, MOST_COLUMNS, "task", (task) => gridColumn(program, task));
  const node = html("div", { class: "grid", onkeydown: moveInGrid, onfocusin }, columns);
  (node.querySelector("a:not(.solved, .skipped)") ?? node.querySelector("a")).tabIndex = 0;
  return node;
}

function grid(program) {
  const byKind = groupBy(program.tasks, (task) => task.kind);
  const outcomes = new Set(program.tasks.flatMap((task) => task.cases.map((c) => c.outcome)));
  const section = ([kind, name]) => {
    const { solved, total } = program.coverage[kind];
    const heading = html("h3", {}, name, html("span", {}, `${solved} of ${count(total, "task")} solved`));
    return total > 0 && [heading, gridOf(program, byKind.get(kind))];
  };
  const key = (outcome) => html("span", {}, html("i", { class: `cell ${outcome}` }), outcome);
  return card(
    "Tasks by shuffles",
    Object.entries(run.kinds).map(section),
    html("p", { class: "legend" }, [...outcomes].map(key)),
    note(
      "A column is a task, the smallest first; a row is a shuffle. ",
      "Click a case to see it, or use the arrow keys and Enter.",
      program.tasks.some((task) => task.standing === "regression") && " Regressions are underlined.",
    ),
  );
}
