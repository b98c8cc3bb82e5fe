"use strict";
const PAGE = 20;
const byId = (id) => document.getElementById(id);
const entries = JSON.parse(byId("entries").textContent);
const FILTERS = Object.fromEntries(Object.entries({
  model: "Model", task: "Prompt", domain: "Domain", operation: "Operation", classes: "Class",
  size: "Size", kinds: "Kind of error", relations: "Relation", outcome: "Outcome",
}).filter(([key]) => entries.some((entry) => key in entry)));
let shown = PAGE;

// Strings become text nodes, never markup.
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

const marked = (number, isError) => element("mark", isError ? "error" : "", number);

function twins(entry) {
  const twin = entry.twinNumber === null ? ["Its twin was not scored."] : [
    entry.isError ? "Correct twin: …" : "Wrong twin: …", entry.before.slice(-40),
    marked(entry.twinNumber, !entry.isError), entry.after.slice(0, 40), "…",
    entry.twinVerdict ? ` (verdict: ${entry.twinVerdict})` : "",
  ];
  return [
    element("p", "passage", entry.before, marked(entry.number, entry.isError), entry.after),
    element("p", "aside", ...twin),
  ];
}

function audit(entry) {
  const item = (figure) => element("li", "",
    element("strong", "", figure.fate), `: ${figure.number} ${figure.about}`,
    element("p", "aside", figure.before,
      marked(figure.number, !figure.fate.includes("named")), figure.after));
  const more = entry.moreFalse ? [element("li", "", `${entry.moreFalse} more falsely named`)] : [];
  const whole = entry.document === null ? [] : [element("details", "",
    element("summary", "", "The document"), element("p", "response", entry.document))];
  return [element("p", "", entry.key), element("ul", "", ...entry.figures.map(item), ...more), ...whole];
}

function card(entry) {
  const about = [entry.model, entry.task, entry.data, entry.domain, entry.operation, entry.classes];
  const read = [entry.verdict && `verdict: ${entry.verdict}`, `rule: ${entry.rule}`, entry.details];
  const listed = (parts) => parts.flat().filter(Boolean).join(" · ");
  return element("article", "",
    element("p", "aside", listed(about)),
    ...(entry.figures ? audit(entry) : twins(entry)),
    element("p", "response", entry.response.trim() || "(empty)"),
    element("p", "verdict", element("strong", "", entry.outcome), ` · ${listed(read)}`));
}

function render() {
  const chosen = entries.filter((entry) => Object.keys(FILTERS).every((key) => {
    const wanted = byId(key).value;
    return !wanted || [entry[key]].flat().includes(wanted);
  }));
  byId("cards").replaceChildren(...chosen.slice(0, shown).map(card));
  byId("count").textContent = `${chosen.length} answers`;
  byId("more").hidden = shown >= chosen.length;
}

const inOrder = (a, b) => a.replace(",", "").localeCompare(b.replace(",", ""), "en", { numeric: true });
for (const [key, title] of Object.entries(FILTERS)) {
  const values = [...new Set(entries.flatMap((entry) => entry[key] ?? []))].sort(inOrder);
  const select = element("select", "", new Option("all", ""), ...values.map((v) => new Option(v, v)));
  select.id = key;
  select.onchange = () => { shown = PAGE; render(); };
  byId("filters").append(element("label", "", title, select));
}
byId("more").onclick = () => {
  shown += PAGE;
  render();
  // The button may be gone now, and the keyboard goes on from the first new answer.
  const next = byId("cards").children[shown - PAGE];
  next.tabIndex = -1;
  next.focus();
};
render();
