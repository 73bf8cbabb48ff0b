// A program's data, unpacked when it is first needed.

const run = stored("run");
const LEFT_OUT = -1;
const loaded = new Map();
let texts;

const hasRun = (result) => !["skipped", "error"].includes(result.outcome);
const firstToSee = (task) => task.cases.find((result) => result.cause) ?? task.cases[0];
const caseOf = (task, shuffle) => task.cases.find((each) => String(each.shuffle) === String(shuffle));

// Undefined if there is none, or if the page had no room for it.
function textAt(position) {
  texts ??= stored("texts");
  return texts[position];
}

function unpack(fields, row) {
  return Object.fromEntries(row.map((value, position) => [fields[position], value ?? undefined]));
}

function loadProgram(index) {
  if (!run.programs[index]) return null;
  if (!loaded.has(index)) {
    const program = { ...run.programs[index], ...stored(`program-${index}`), index };
    program.tasks = program.tasks.map((row) => unpack(run.fields.task, row));
    for (const task of program.tasks) {
      task.cases = task.cases.map((row) => unpack(run.fields.case, row));
      for (const result of task.cases) result.cause = program.causes[result.cause];
    }
    const located = ([position, shuffle]) => {
      const task = program.tasks[position];
      return { task, result: caseOf(task, shuffle) };
    };
    for (const cause of program.causes) {
      cause.members = cause.members.map(located);
      cause.shrunk &&= located(cause.shrunk);
    }
    loaded.set(index, program);
  }
  return loaded.get(index);
}

// The task's name stands between single quotes.
function commandOf(program, task, result) {
  const name = task.name.replaceAll("'", `'"'"'`);
  return program.command?.replace(/[\0\x01]/g, (mark) => (mark === "\0" ? name : result.shuffle));
}
