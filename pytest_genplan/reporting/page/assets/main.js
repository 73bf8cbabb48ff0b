// Shows what the address names, or says that this report lacks it.

// For each view, what draws it, and what goes to the place in it that the address names.
const VIEWS = new Map([
  ["results", { draw: resultsView, goTo: showCase }],
  ["program", { draw: sourceView, goTo: showLine }],
  ["strategy", { draw: strategyView }],
  ["synthesis", { draw: storyView, goTo: showRound }],
]);
const main = document.querySelector("main");
let shown = null;

function programHeader(program, view) {
  const { origin, quality } = program;
  const { solved, total, order_dependent, undecided } = program.coverage.evaluation;
  const bounded = (task) => task.kind === "evaluation" && task.bound !== undefined;
  const other = ([kind, each]) =>
    kind !== "evaluation" && each.total > 0 && `${run.kinds[kind]} ${each.solved} of ${each.total}`;
  const facts = joined([
    origin && `${origin.model}, ${origin.configuration}, run ${origin.run}`,
    total && `${solved} of ${count(total, "task")} solved${program.percent ? ` (${program.percent}%)` : ""}`,
    order_dependent && `${order_dependent} order-dependent`,
    undecided && `${undecided} undecided`,
    quality !== null && `quality ${quality.toFixed(2)} of ${program.tasks.filter(bounded).length}`,
    ...Object.entries(program.coverage).map(other),
  ]);
  const tab = (name) =>
    html("a", { href: linkTo(program, { view: name }), "aria-current": name === view }, name);
  return html(
    "header",
    {},
    html("h1", {}, program.domain, " ", html("span", {}, program.name)),
    html("p", {}, facts, program.edited && badge("edited")),
    !program.planner && html("div", { class: "tabs" }, [...VIEWS.keys()].map(tab)),
  );
}

function draw(program, view) {
  const place = document.getElementById("program");
  const byTab = document.activeElement.matches(".tabs a");
  document.getElementById("overview").hidden = Boolean(program);
  place.hidden = !program;
  place.replaceChildren();
  if (program) fill(place, {}, [programHeader(program, view), VIEWS.get(view).draw(program)]);
  for (const link of document.querySelectorAll("nav [data-program]")) {
    link.setAttribute("aria-current", link.dataset.program === String(program?.index));
  }
  document.querySelector("nav [aria-current=true]")?.scrollIntoView({ block: "nearest" });
  const tab = byTab && place.querySelector(".tabs [aria-current=true]");
  if (shown || program) (tab || main).focus({ preventScroll: true });
  scrollTo(0, 0);
}

function whatIsMissing(wanted, program, view) {
  if (program) return wanted.view && wanted.view !== view && `This program has no view "${wanted.view}".`;
  const { program: name, domain } = wanted;
  if (name && domain) return `This report has no program ${name} on ${domain}.`;
  return location.hash && `This report has nothing at the address ${location.hash}.`;
}

function navigate() {
  const wanted = address();
  const named = ({ domain, name }) => domain === wanted.domain && name === wanted.program;
  const program = loadProgram(run.programs.findIndex(named));
  const view = VIEWS.has(wanted.view) && !program?.planner ? wanted.view : "results";
  const lost = document.getElementById("lost");
  lost.hidden = true;
  // A story is drawn with the named round open, so it is drawn again for another.
  if (program !== shown?.program || view !== shown.view || view === "synthesis") draw(program, view);
  shown = { program, view };
  const missing =
    whatIsMissing(wanted, program, view) || (program && VIEWS.get(view).goTo?.(program, wanted));
  lost.replaceChildren();
  if (missing) {
    fill(lost, {}, [missing]).hidden = false;
    bringUp(lost);
  }
}

for (const cell of document.querySelectorAll(".heat .percent")) {
  cell.style.setProperty("--percent", `${cell.textContent}%`);
}
document.querySelector(".skip").addEventListener("click", () => main.focus());
// A link to the present address fires no hashchange, but should still lead there.
addEventListener("click", ({ target }) => target.closest("a")?.href === location.href && navigate());
addEventListener("hashchange", navigate);
navigate();
