// One program's results. The open case lies between the two places that lead to it.

let cameFrom = null; // The link that gets the focus back when the case is closed.

function resultsView(program) {
  if (!program.tasks.length) return card("Results", note("No case of this program ran."));
  return [failures(program), html("div", { id: "case" }), grid(program), charts(program)];
}

function closeCase(program, cell) {
  history.pushState(null, "", linkTo(program));
  navigate();
  const target = cameFrom?.isConnected && cameFrom.matches("#program a") ? cameFrom : cell;
  bringUp(target ?? document.querySelector("main"));
}

function showCase(program, { task: name, shuffle, seed }) {
  const place = document.getElementById("case");
  if (!place?.contains(document.activeElement)) cameFrom = document.activeElement;
  document.querySelector(".cell[aria-current]")?.removeAttribute("aria-current");
  place?.replaceChildren();
  if (name === undefined) return null;
  const task = program.tasks.find((each) => each.name === name);
  if (!task) return `This program did not run on a task "${name}" in this report.`;
  if (seed && seed !== run.seed && run.generated.includes(task.kind)) {
    const other = linkToCase(program, { task, result: firstToSee(task) }, `its ${name}`);
    const seeds = `This link is to ${name} under seed ${seed}. This run has seed ${run.seed}, so `;
    return [seeds, other, " is another task."];
  }
  const result = shuffle === undefined ? firstToSee(task) : caseOf(task, shuffle);
  if (!result) return `${name} did not run under shuffle ${shuffle} in this report.`;
  const cell = document.querySelector(`.cell[href="${caseLink(program, task, result)}"]`);
  cell?.setAttribute("aria-current", "true");
  place.append(caseCard(program, task, result, () => closeCase(program, cell)));
  bringUp(place.firstChild, place.offsetHeight > innerHeight ? "start" : "nearest");
  return null;
}
