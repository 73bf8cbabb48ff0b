// Scatter plots against task size. Both axes are logarithmic, so a slope is an order of growth.

const PLOT = { width: 480, height: 250, left: 58, right: 16, top: 10, bottom: 40 };

function logAxis(values, from, to) {
  const low = Math.log10(values.reduce((a, b) => Math.min(a, b))) - 0.15;
  const high = Math.log10(values.reduce((a, b) => Math.max(a, b))) + 0.15;
  const ticks = [];
  for (let power = Math.floor(low); power <= high; power++) {
    for (const factor of high - low > 2.5 ? [1] : [1, 2, 5]) {
      const exponent = power + Math.log10(factor);
      if (low <= exponent && exponent <= high) ticks.push(factor * 10 ** power);
    }
  }
  return { ticks, at: (value) => from + ((Math.log10(value) - low) / (high - low)) * (to - from) };
}

// A point has `x`, `y`, `tone`, `title` and perhaps `href`. Values under `least` are drawn at it.
function scatter(title, points, least, format) {
  if (!points.length) return card(title, note("No task was solved."));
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
    title,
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
      label("task size: objects and facts", (left + edge) / 2, height - 4, "middle"),
      placed.map(dot),
    ),
    note(
      "A dot is a task, at the mean of its shuffles.",
      points.some((point) => point.tone === "baseline") && " A ring is ff, where it found a plan.",
      points.some((point) => point.y < least) && ` Less than ${format(least)} is drawn at that.`,
    ),
  );
}

function charts(program) {
  const ff = program.planner !== "ff" && Object.hasOwn(run.ff, program.domain);
  const baseline = ff ? stored(`program-${run.ff[program.domain]}`).tasks : [];
  const solved = (task) => task.outcome === "solved";
  const point = (task, field) => {
    const values = task.cases.filter((each) => each.outcome !== "skipped").map((e) => e[field]);
    const y = values.reduce((sum, value) => sum + value, 0) / values.length;
    return { x: task.size, y, title: task.name, tone: task.outcome };
  };
  const points = (tasks, field) =>
    [
      ...baseline.filter(solved).map((task) => ({ ...point(task, field), tone: "baseline" })),
      ...tasks.map((task) => ({ ...point(task, field), href: caseLink(program, task) })),
    ].filter(({ y }) => Number.isFinite(y));
  const timed = program.tasks.filter((task) => task.outcome !== "error");
  return html(
    "div",
    { class: "pair" },
    scatter("Time", points(timed, "seconds"), 1e-6, duration),
    scatter("Plan length", points(program.tasks.filter(solved), "plan_length"), 1, rounded),
  );
}
