// The strategy, and the synthesis round by round.

const remarks = (story) => story.remarks.map((text) => html("p", { class: "warning" }, text));

// Text as it was written, with its fenced blocks set apart.
function prose(text) {
  const blocks = [{ lines: [] }];
  for (const line of text.split("\n")) {
    const fence = line.match(/^\s*```(\w*)\s*$/);
    if (!fence) blocks.at(-1).lines.push(line);
    else blocks.push({ lines: [], fenced: !blocks.at(-1).fenced, python: fence[1] === "python" });
  }
  return blocks.map(({ lines, fenced, python }) => {
    const body = lines.join("\n").replace(/^\n+/, "").trimEnd();
    if (!fenced) return body && html("div", { class: "prose" }, body);
    return html("pre", {}, python ? colouredLines(body).map((line) => [line, "\n"]) : body);
  });
}

function strategyView({ story }) {
  if (!story.provenance) return remarks(story);
  return card("Strategy", story.strategy ? prose(story.strategy) : note("None was stored."));
}

function exchange(event) {
  const tokens = event.prompt_tokens + event.completion_tokens;
  const summary = [
    html("span", { class: "what" }, event.title),
    html("span", { class: "aside" }, count(tokens, "token")),
  ];
  const content = () => {
    const turn = stored(`turn-${event.request}`);
    if (!turn) return note("The recording of this exchange is not here.");
    const history = turn.earlier ? `after ${count(turn.earlier, "message")}` : "in a new chat";
    const side = (tone, heading, text) =>
      html("div", { class: tone }, html("h3", {}, heading), prose(text));
    return html(
      "div",
      { class: "turn" },
      side("prompt", ["prompt", html("span", {}, history)], turn.prompt),
      side("answer", ["answer", turn.ending !== "complete" && badge(turn.ending)], turn.answer),
    );
  };
  return fold(summary, content, { class: "event" });
}

// A round is the exchanges that led to one check; exchanges without a check stand alone.
function rounds(events) {
  const nodes = [];
  const pending = [];
  for (const event of events) {
    if (event.request) pending.push(event);
    else if (event.score) nodes.push(round(event, pending.splice(0)));
    else nodes.push(pending.splice(0).map(exchange), round(event, []));
  }
  return [nodes, pending.map(exchange)];
}

function round({ title, score }, exchanges) {
  const summary = [
    html("span", { class: "what" }, title),
    html("span", { class: "aside" }, exchanges.length > 0 && count(exchanges.length, "exchange")),
    score && html("meter", { value: score.solved, max: score.total }),
    score &&
      badge(`${score.solved} of ${score.total}`, score.solved === score.total ? "good" : "short"),
  ];
  if (!exchanges.length) return html("div", { class: "round check" }, summary);
  return fold(summary, () => exchanges.map(exchange), { class: "round" });
}

function storyView({ story }) {
  if (!story.provenance) return remarks(story);
  const { debugging, seen, prompt_tokens, completion_tokens, story: events } = story.provenance;
  const stages = [];
  for (const event of events) {
    if (event.stage !== stages.at(-1)?.name) stages.push({ name: event.stage, events: [] });
    stages.at(-1).events.push(event);
  }
  return [
    remarks(story),
    html(
      "div",
      { class: "tiles" },
      tile(`${debugging.solved} of ${debugging.total}`, "debugging tasks solved"),
      tile(`${seen.solved} of ${seen.total}`, "tasks seen, solved"),
      tile(number(events.filter((event) => event.request).length), "exchanges"),
      tile(number(prompt_tokens), "prompt tokens"),
      tile(number(completion_tokens), "completion tokens"),
    ),
    stages.map(({ name, events }, position) => card(`${position + 1}. ${name}`, rounds(events))),
  ];
}
