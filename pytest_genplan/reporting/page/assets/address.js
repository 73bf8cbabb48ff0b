// The address says what is shown, by names, so that a link outlives its report:
// #domain=D&program=P, and then &task=T&shuffle=N, or &view=V with a line, a round or an exchange.

function address() {
  // A task such as fuzz-3+renamed keeps its plus sign.
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")));
}

function linkTo({ domain, name }, within = {}) {
  const escaped = (value) => encodeURIComponent(value).replaceAll("%2F", "/").replaceAll("%2B", "+");
  const parts = Object.entries({ domain, program: name, ...within });
  return `#${parts.map(([key, value]) => `${key}=${escaped(value)}`).join("&")}`;
}

// Under another seed, a generated task of the same name is another task.
function caseLink(program, task, result = firstToSee(task)) {
  const seed = run.generated.includes(task.kind) && { seed: run.seed };
  return linkTo(program, { task: task.name, shuffle: result.shuffle, ...seed });
}
