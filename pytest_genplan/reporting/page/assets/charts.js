// Scatter plots against task size. Both axes are logarithmic, so a slope is an order of growth.

const PLOT = { width: 480, height: 250, left: 58, right: 16, top: 10, bottom: 40 };
const MOST_DOTS = 2000;

function logAxis(values, from, to) {
  const low = Math.log10(values.reduce((a, b) => Math.min(a, b))) - 0.15;
  const high = Math.log10(values.reduce((a, b) => Math.max(a, b))) + 0.15;
  const ticks = [];
  const factors = high - low > 2.5 ? [1] : high - low > 1 ? [1, 2, 5] : [1, 1.5, 2, 3, 5, 7];
  for (let power = Math.floor(low); power <= high; power++) {
    for (const factor of factors) {
      const exponent = power + Math.log10(factor);
      if (low <= exponent && exponent <= high) ticks.push(factor * 10 ** power);
    }
  }
  return { ticks, at: (value) => from + ((Math.log10(value) - low) / (high - low)) * (to - from) };
}

// A point has `x`, `y`, `tone`, `title` and perhaps `href`. Values under `least` are drawn at it.
function scatter(title, all, { least, format, dots, rings }) {
  if (!all.length) return card(title, note("No task was solved."));
  const step = Math.ceil(all.length / MOST_DOTS);
  const points = all.filter((_, position) => position % step === 0);
  const { width, height, left, right, top, bottom } = PLOT;
  const [floor, edge] = [height - bottom, width - right];
  const placed = points.map((p) => ({
    ...p,
    title: `${p.title}: ${format(p.y)}`,
    x: Math.max(p.x, 1),
    y: Math.max(p.y, least),
  }));
  const x = logAxis(placed.map((point) => point.x), left, edge);
  const y = logAxis(placed.map((point) => point.y), floor, top);
  const label = (text, x, y, anchor) => svg("text", { x, y, "text-anchor": anchor }, text);
  const dot = (point) => {
    const circle = { cx: x.at(point.x), cy: y.at(point.y), r: point.href ? 4 : 6, class: point.tone };
    const shape = svg("circle", circle, svg("title", {}, point.title));
    return point.href ? svg("a", { href: point.href, tabindex: -1 }, shape) : shape;
  };
  return card(
    [title, html("span", {}, "log scale")],
    svg(
      "svg",
      { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": title },
      x.ticks.map((tick) => [
        svg("line", { x1: x.at(tick), x2: x.at(tick), y1: top, y2: floor }),
        label(rounded(tick), x.at(tick), floor + 16, "middle"),
      ]),
      y.ticks.map((tick) => [
        svg("line", { x1: left, x2: edge, y1: y.at(tick), y2: y.at(tick) }),
        label(format(tick), left - 8, y.at(tick) + 4, "end"),
      ]),
      label("task size: objects and facts (log scale)", (left + edge) / 2, height - 4, "middle"),
      placed.map(dot),
    ),
    note(
      `A dot is a task, at ${dots}.`,
      points.some((point) => point.tone === "baseline") && ` A ring is ${rings}.`,
      step > 1 && ` One in ${step} of the ${number(all.length)} is drawn.`,
      points.some((point) => point.y < least) && ` Less than ${format(least)} is drawn at that.`,
    ),
  );
}

function charts(program) {
  const isFf = ({ domain, planner }) => domain === program.domain && planner === "ff";
  const ff = program.planner !== "ff" && loadProgram(run.programs.findIndex(isFf));
  const solved = (tasks) => tasks.filter((task) => task.outcome === "solved");
  const mean = (field) => (task) => {
    const values = task.cases.filter(hasRun).map((each) => each[field]);
    return values.reduce((sum, value) => sum + value, 0) / values.length;
  };
  const points = (tasks, y, more) =>
    tasks
      .map((task) => ({ x: task.size, y: y(task), title: task.name, ...more(task) }))
      .filter(({ y }) => Number.isFinite(y));
  const dots = (tasks, y) =>
    points(tasks, y, (task) => ({ tone: task.outcome, href: caseLink(program, task) }));
  const rings = (tasks, y) => points(tasks, y, () => ({ tone: "baseline" }));
  const besideFf = (tasks, y) => [...rings(ff ? solved(ff.tasks) : [], y), ...dots(tasks, y)];

  const steps = { least: 1, format: rounded };
  const means = { dots: "the mean of its shuffles", rings: "ff, where it found a plan" };
  const worst = { dots: "its worst shuffle", rings: "the best known cost" };
  const good = solved(program.tasks);
  // Without bounds or action costs it would repeat the plan length. A gain has no logarithm.
  const costed = good.filter((task) => task.cost >= 0);
  const differs = (task) => task.bound || task.cases.some((c) => c.cost !== c.plan_length);
  const costs = [...rings(costed, (task) => task.bound), ...dots(costed, (task) => task.cost)];
  return html(
    "div",
    { class: "pair" },
    scatter("Time", besideFf(program.tasks, mean("seconds")), { least: 1e-6, format: duration, ...means }),
    scatter("Plan length", besideFf(good, mean("plan_length")), { ...steps, ...means }),
    costs.length > 0 && costed.some(differs) && scatter("Plan cost", costs, { ...steps, ...worst }),
  );
}
