// Failures by cause, with the same tasks in the same order as in the terminal.

const MOST_CAUSES = 20;
const MOST_LINKS = 12;

const linkToCase = (program, { task, result }, text = `${task.name}, shuffle ${result.shuffle}`) =>
  html("a", { href: caseLink(program, task, result) }, text);

function shrunkTask(program, cause, open) {
  const pddl = textAt(cause.counterexample);
  const content = () => [
    note("Shrunk from ", linkToCase(program, cause.shrunk), ", which tells how it fails."),
    pddl ? copyable(pddl, "pddl") : noRoom("it"),
  ];
  return fold("The shrunk task of this cause", content, { class: "shrunk" }, open);
}

function causeFold(program, cause, open) {
  const { title, members } = cause;
  const { outcome, message } = members[0].result;
  const link = (member) => linkToCase(program, member, member.task.name);
  return fold(
    [
      badge(outcome),
      html("span", { class: "what" }, title.replace(`${outcome}: `, "")),
      members.some(({ task }) => task.standing === "regression") && badge("regression"),
      html("span", { class: "aside" }, count(members.length, "task")),
    ],
    () => [
      html("p", { class: "links" }, firstFew(members, MOST_LINKS, "task", link)),
      textAt(message) && html("pre", {}, `${members[0].task.name}: ${textAt(message)}`),
      cause.shrunk && shrunkTask(program, cause, false),
    ],
    { class: "cause" },
    open,
  );
}

function failures(program) {
  const shrinkable = ({ task, result }) => hasRun(result) && !["saved", "restarted"].includes(task.kind);
  const unshrunk = ({ shrunk, members }) => !shrunk && members.some(shrinkable);
  const section = (title, known) => {
    const causes = program.causes.filter((cause) => cause.known === known);
    const draw = (cause) => causeFold(program, cause, cause === program.causes[0]);
    return (
      causes.length > 0 &&
      card(
        [title, html("span", {}, "smallest task first")],
        firstFew(causes, MOST_CAUSES, "cause", draw),
        !known &&
          causes.some(unshrunk) &&
          note(
            "Where a cause has no shrunk task, none was smaller, or the run did not look for one. ",
            "To look, add --genplan-shrink=200 to a case's command.",
          ),
      )
    );
  };
  return [
    section("Failures by cause", false),
    section(program.planner ? "Failures by cause" : "Known failures by cause", true),
  ];
}
