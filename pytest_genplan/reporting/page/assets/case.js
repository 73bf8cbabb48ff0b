// One case: its own failure, its own command and its task. Other cases are only linked.

const noRoom = (what) => note(`The page had no room for ${what}. The JSON report has it.`);

function caseFacts(task, result) {
  const solved = result.outcome === "solved";
  return joined([
    run.kinds[task.kind],
    task.size > 0 && `size ${number(task.size)}`,
    hasRun(result) && duration(result.seconds),
    result.plan_length !== undefined && count(result.plan_length, "step"),
    result.cost !== undefined && `cost ${number(result.cost)}`,
    task.cost_change && `the task's cost ${task.cost_change[0]} (it was ${number(task.cost_change[1])})`,
    task.bound !== undefined && `best known ${number(task.bound)} (${task.bound_source})`,
    solved && task.quality !== undefined && `the task's quality ${task.quality.toFixed(2)}`,
    result.val !== "not-asked" && `VAL: ${result.val}`,
  ]);
}

function whySkipped(program, task, result) {
  if (task.known_timeout) return "Not run: it is known to time out; --genplan-run-timeouts runs it.";
  const stopped = ({ shuffle, outcome }) =>
    shuffle < result.shuffle && ["timeout", "error"].includes(outcome);
  const earlier = task.cases.find(stopped);
  if (!earlier) return "Not run: an earlier case of this task timed out or had an error.";
  const what = earlier.outcome === "timeout" ? " timed out." : " had an error.";
  return ["Not run, since ", linkToCase(program, { task, result: earlier }), what];
}

// A report keeps the full text for a few cases of each cause.
function failureText(program, task, result) {
  const text = textAt(result.text) ?? textAt(result.message);
  const marked = (line) => (/^\s*> /.test(line) ? html("mark", {}, line) : line);
  const own = task.cases.map((each) => ({ task, result: each }));
  const inFull = (other) => other.result.cause === result.cause && textAt(other.result.text);
  const told = !textAt(result.text) && [...own, ...result.cause.members].find(inFull);
  return [
    text && html("pre", { class: "failure" }, text.split(/(?<=\n)/).map(marked)),
    [result.text, result.message].includes(LEFT_OUT) && noRoom("this failure in full"),
    told && note(linkToCase(program, told), " fails in the same way, and is told in full."),
  ];
}

function rerun(program, task, result) {
  const command = commandOf(program, task, result);
  if (!command) {
    return note("This report is from an older release, which kept a command only in the full texts.");
  }
  const folder = program.folder === "." ? "the project's folder" : program.folder;
  return [
    html("h3", {}, "Rerun this case", html("span", {}, `in ${folder}`)),
    copyable(command),
    result.cause?.known && note("pytest expects this failure. To see its text, add --runxfail."),
  ];
}

function taskItself(program, task) {
  const [pddl, file] = [textAt(task.pddl), textAt(task.file)];
  if (pddl) return fold(`The task ${task.name}`, () => copyable(pddl, "pddl"), { class: "generated" });
  if ([task.pddl, task.file].includes(LEFT_OUT)) return noRoom("the task");
  if (!run.generated.includes(task.kind)) return file && note(`The task is in ${file}.`);
  const way = " A page of this case alone has it, up to size 10,000: add --genplan-html=FILE to the command.";
  return note("The report does not hold this generated task.", program.command && way);
}

function caseCard(program, task, result, onclose) {
  const { cause } = result;
  const pddl = textAt(cause?.counterexample);
  const shownAlready = pddl && textAt(result.text)?.includes(pddl.trim());
  const node = card(
    [
      `${task.name}, shuffle ${result.shuffle}`,
      badge(result.outcome),
      !["solved", "failure"].includes(task.standing) && badge(task.standing),
      task.order_dependent && badge("order-dependent"),
    ],
    note(caseFacts(task, result)),
    result.outcome === "skipped" && html("p", {}, whySkipped(program, task, result)),
    cause && failureText(program, task, result),
    rerun(program, task, result),
    taskItself(program, task),
    cause?.shrunk && !shownAlready && shrunkTask(program, cause, true),
    html("button", { type: "button", class: "close", title: "Escape", onclick: onclose }, "close"),
  );
  const onkeydown = ({ key }) => key === "Escape" && onclose();
  return fill(node, { tabindex: -1, "aria-label": `${task.name}, shuffle ${result.shuffle}`, onkeydown }, []);
}
