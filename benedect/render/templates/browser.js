// The filters, which live in the page's address, and the cards that they select.
const [FIRST, PAGE] = [5, 20];
const OF_RUNS = ["model", "task", "data"];
const MAIN = [...OF_RUNS, "outcome"];
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("answer-data").textContent);
const KEYS = data.menus.map(([key]) => key);
const NO_FILTERS = Object.fromEntries([...KEYS, "shown"].map((key) => [key, ""]));
const inFull = (count) => count.toLocaleString("en");

// For each key in the address, the values of which an answer must have one.
function chosenValues() {
  const query = new URLSearchParams(location.search);
  const all = KEYS.map((key) => [key, query.getAll(key).filter(Boolean)]);
  return new Map(all.filter(([, values]) => values.length));
}

const rowOf = (run, place) => {
  const layout = data.layouts[run.layout];
  return layout[Math.floor(place / (run.outcomes.length / layout.length))];
};

function selection(chosen) {
  const isChosen = data.slices.map(([key, value]) => chosen.get(key)?.includes(value));
  const passing = (keys) => {
    const asked = keys.filter((key) => chosen.has(key));
    return (slices) => asked.every((key) => slices.some((at) => isChosen[at] && data.slices[at][0] === key));
  };
  const runs = new Set(data.runs.filter((run) => passing(OF_RUNS)(run.slices)));
  const profiles = data.profiles.map(passing(KEYS.filter((key) => !MAIN.includes(key))));
  const letters = Object.keys(data.outcomes).filter((own) => passing(["outcome"])([data.outcomes[own]])).join("");
  const has = (run, place) => profiles[rowOf(run, place)] && letters.includes(run.outcomes[place]);
  let total = 0;
  for (const run of runs) {
    for (let place = 0; place < run.outcomes.length; place += 1) total += has(run, place);
  }
  const entries = data.entries.filter(({ run, place }) => runs.has(data.runs[run]) && has(data.runs[run], place));
  return { runs, total, entries };
}

// The slices that occur in each run, so that a menu offers nothing of other tasks or data.
const ofLayouts = data.layouts.map((layout) => new Set([...new Set(layout)].flatMap((at) => data.profiles[at])));
const occurring = new Map(data.runs.map((run) => [run, [
  ...ofLayouts[run.layout],
  ...Object.keys(data.outcomes).filter((own) => run.outcomes.includes(own)).map((own) => data.outcomes[own]),
]]));

function showMenus(chosen, runs) {
  const offered = [...new Set([...runs].flatMap((run) => occurring.get(run)))].map((at) => data.slices[at]);
  const isUnfolded = byId("other-filters").getAttribute("aria-expanded") === "true";
  let others = 0;
  for (const [key, , known] of data.menus) {
    const select = byId(key);
    const values = chosen.get(key) ?? [];
    const here = new Set(offered.filter(([own]) => own === key).map(([, value]) => value));
    const options = known.filter((value) => OF_RUNS.includes(key) || here.has(value));
    const current = values.length > 5 ? `any of ${values.length}` : values.join(" or ");
    const extra = current && !options.includes(current) ? [new Option(current, current)] : [];
    select.replaceChildren(new Option("all", ""), ...extra, ...options.map((own) => new Option(own, own)));
    select.value = current;
    select.title = values.join(", ");
    if (values.length > 1) select.selectedOptions[0].disabled = true;
    const isOther = !MAIN.includes(key) && !current && options.length > 1;
    const isOfUse = options.length > 1 || extra.length > 0 || (Boolean(current) && !OF_RUNS.includes(key));
    others += isOther;
    select.parentNode.hidden = select !== document.activeElement && (!isOfUse || (isOther && !isUnfolded));
  }
  byId("other-filters").hidden = !others;
  byId("other-filters").textContent = isUnfolded ? "Fewer filters" : `More filters (${others})`;
  byId("clear").hidden = !chosen.size;
}

function showStale(chosen) {
  const notes = data.menus.flatMap(([key, title, known]) => (chosen.get(key) ?? [])
    .filter((value) => !known.includes(value))
    .map((value) => element("p", "", `The address asks for “${value}” under ${title}, and this report has no such answers.`)));
  byId("stale").replaceChildren(...notes);
  byId("stale").hidden = !notes.length;
}

const shownCount = () => Math.max(parseInt(address.get("shown"), 10) || 0, FIRST);
let drawnFor = null;

function show() {
  const chosen = chosenValues();
  const { runs, total, entries } = selection(chosen);
  showMenus(chosen, runs);
  showStale(chosen);
  const isSample = entries.length < total;
  const counted = `${inFull(total)} answer${total === 1 ? "" : "s"}.`;
  byId("count").textContent = isSample ? `${inFull(entries.length)} of ${counted}` : counted;
  byId("sampled").hidden = !isSample;

  // Cards that stay keep what the reader has unfolded.
  const cards = byId("cards");
  const wanted = entries.slice(0, shownCount());
  const filters = JSON.stringify([...chosen]);
  if (filters !== drawnFor || cards.children.length > wanted.length) cards.replaceChildren();
  drawnFor = filters;
  for (const entry of wanted.slice(cards.children.length)) {
    const run = data.runs[entry.run];
    const [model, outcome] = [run.slices[0], data.outcomes[run.outcomes[entry.place]]].map((at) => data.slices[at][1]);
    cards.append(card(entry, data.texts, model, outcome, entry === wanted[0]));
  }
  byId("legend").replaceChildren(...legend(wanted));
  byId("more").hidden = wanted.length === entries.length;
}

for (const [key, title] of data.menus) {
  const select = Object.assign(element("select", ""), { id: key });
  select.onchange = () => address.set({ [key]: select.value, shown: "" }, true);
  byId("filters").append(element("label", "", title, select));
}
byId("other-filters").onclick = ({ target }) => {
  target.setAttribute("aria-expanded", target.getAttribute("aria-expanded") !== "true");
  show();
};
byId("clear").onclick = () => {
  address.set(NO_FILTERS, true);
  byId("answers").focus();
};
byId("more").onclick = () => {
  const before = byId("cards").children.length;
  address.set({ shown: before + PAGE });
  // The button may be gone now, and the keyboard goes on from the first new answer.
  Object.assign(byId("cards").children[before], { tabIndex: -1 }).focus();
};
// A cell's link takes the place of the filters, and the page is not loaded again.
document.addEventListener("click", (event) => {
  const link = event.target.closest('a[href^="?"][href$="#answers"]');
  if (!link || event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  const url = new URL(link.getAttribute("href"), location);
  for (const [key, value] of new URLSearchParams(location.search)) {
    if (!Object.hasOwn(NO_FILTERS, key)) url.searchParams.append(key, value);
  }
  history.pushState(null, "", url);
  show();
  byId("answers").focus({ preventScroll: true });
  byId("answers").scrollIntoView();
});
address.watch(show);
