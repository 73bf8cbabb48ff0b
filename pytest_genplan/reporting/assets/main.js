// The address says what is shown, so that links and the back button work:
// #PROGRAM/VIEW, and #PROGRAM/results/TASK/SHUFFLE for one case.

const run = stored("run");
const VIEWS = new Map([
  ["results", resultsView],
  ["program", sourceView],
  ["strategy", strategyView],
  ["synthesis", storyView],
]);
let shown = {};

function loadProgram(index) {
  const program = stored(`program-${index}`);
  program?.tasks.forEach((task, position) => (task.index = position));
  return program && { ...program, index };
}

function programHeader(program, view) {
  const { origin, coverage } = program;
  const facts = [
    origin && `${origin.model}, ${origin.configuration}, run ${origin.run}`,
    coverage.total &&
      `${coverage.solved} of ${count(coverage.total, "task")} solved (${program.percent}%)`,
    coverage.order_dependent && `${coverage.order_dependent} order-dependent`,
    coverage.undecided && `${coverage.undecided} undecided`,
  ];
  const tab = (name) =>
    html("a", { href: `#${program.index}/${name}`, "aria-current": name === view }, name);
  return html(
    "header",
    {},
    html("h1", {}, program.domain, html("span", {}, program.name)),
    html("p", {}, facts.filter(Boolean).join(" · "), program.edited && badge("edited")),
    !program.planner && html("div", { class: "tabs" }, [...VIEWS.keys()].map(tab)),
  );
}

function navigate() {
  const [index, asked, task, shuffle] = location.hash.slice(1).split("/");
  const program = index === shown.program?.index ? shown.program : loadProgram(index);
  const view = VIEWS.has(asked) && !program?.planner ? asked : "results";
  const place = document.getElementById("program");
  document.getElementById("overview").hidden = Boolean(program);
  place.hidden = !program;
  if (program !== shown.program || view !== shown.view) {
    place.replaceChildren();
    if (program) fill(place, {}, [programHeader(program, view), VIEWS.get(view)(program)]);
    for (const link of document.querySelectorAll("nav [data-program]")) {
      link.setAttribute("aria-current", link.dataset.program === index);
    }
    document.querySelector("nav [aria-current=true]")?.scrollIntoView({ block: "nearest" });
    scrollTo(0, 0);
  }
  shown = { program, view };
  if (program && view === "results") showCase(program, Number(task), shuffle);
}

for (const cell of document.querySelectorAll(".heat .percent")) {
  cell.style.setProperty("--percent", `${cell.textContent}%`);
}
addEventListener("hashchange", navigate);
navigate();
