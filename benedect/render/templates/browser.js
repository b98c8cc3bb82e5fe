"use strict";
const PAGE = 20;
const FILTERS = {
  model: "Model", task: "Prompt", domain: "Domain",
  operation: "Operation", classes: "Class", outcome: "Outcome",
};
const byId = (id) => document.getElementById(id);
const entries = JSON.parse(byId("entries").textContent);
let shown = PAGE;

// Strings become text nodes, never markup.
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function card(entry) {
  const marked = (number, isError) => element("mark", isError ? "error" : "", number);
  const about = [entry.model, entry.task, entry.data, entry.domain, entry.operation, ...entry.classes];
  const twin = entry.twinNumber === null ? ["Its twin was not scored."] : [
    entry.isError ? "Correct twin: …" : "Wrong twin: …", entry.before.slice(-40),
    marked(entry.twinNumber, !entry.isError), entry.after.slice(0, 40), "…",
    entry.twinVerdict ? ` (verdict: ${entry.twinVerdict})` : "",
  ];
  return element("article", "",
    element("p", "aside", about.join(" · ")),
    element("p", "passage", entry.before, marked(entry.number, entry.isError), entry.after),
    element("p", "aside", ...twin),
    element("p", "response", entry.response.trim() || "(empty)"),
    element("p", "verdict", element("strong", "", entry.outcome),
      ` · verdict: ${entry.verdict} · rule: ${entry.rule}`,
      ...(entry.details ?? []).map((detail) => ` · ${detail}`)));
}

function render() {
  const chosen = entries.filter((entry) => Object.keys(FILTERS).every((key) => {
    const wanted = byId(key).value;
    return !wanted || [entry[key]].flat().includes(wanted);
  }));
  byId("answers").replaceChildren(...chosen.slice(0, shown).map(card));
  byId("count").textContent = `${chosen.length} answers`;
  byId("more").hidden = shown >= chosen.length;
}

for (const [key, title] of Object.entries(FILTERS)) {
  const values = [...new Set(entries.flatMap((entry) => entry[key]))].sort();
  const select = element("select", "", new Option("all", ""), ...values.map((v) => new Option(v, v)));
  select.id = key;
  select.onchange = () => { shown = PAGE; render(); };
  byId("filters").append(element("label", "", title, select));
}
byId("more").onclick = () => {
  shown += PAGE;
  render();
  // The button may be gone now, and the keyboard goes on from the first new answer.
  const next = byId("answers").children[shown - PAGE];
  next.tabIndex = -1;
  next.focus();
};
render();
