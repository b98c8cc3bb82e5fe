"use strict";
// The leaderboard's filter and sorts, as in `?filter=8b&sort-ID=-Accuracy`. They go by ids and
// headings, not by places, so that a link outlives the arrival of other models.
{
  const collator = new Intl.Collator("en", { numeric: true });
  const tables = [...document.querySelectorAll("table.sortable")];
  const titles = [...document.querySelectorAll(":is(h2, h3, details)[id]")];

  // A heading that comes again, such as that of each score's tokens, goes by its score's too.
  function namesOf(headings) {
    const texts = headings.map((heading) => heading.querySelector("span").textContent);
    const isUnique = (text) => texts.indexOf(text) === texts.lastIndexOf(text);
    return texts.map((text, at) => (isUnique(text) ? text : `${texts.slice(0, at).findLast(isUnique)}: ${text}`));
  }

  function inOrder(rows, column, sign) {
    return rows.toSorted((a, b) => {
      const cells = [a, b].map((row) => row.cells[column]);
      const [x, y] = cells.map((cell) => Number(cell.dataset.order));
      // A missing score comes last in either direction.
      if (Number.isNaN(x) !== Number.isNaN(y)) return Number.isNaN(x) ? 1 : -1;
      return sign * (Number.isNaN(x) ? collator.compare(...cells.map((cell) => cell.textContent)) : x - y);
    });
  }

  for (const table of tables) {
    const title = titles.findLast((own) => own.compareDocumentPosition(table) & Node.DOCUMENT_POSITION_FOLLOWING);
    const key = `sort-${title.id}`;
    const headings = [...table.tHead.rows[0].cells];
    const names = namesOf(headings);
    const rows = [...table.tBodies[0].rows];
    for (const [column, heading] of headings.entries()) {
      const orders = [names[column], `-${names[column]}`];
      const [first, second] = heading.classList.contains("text") ? orders : orders.reverse();
      const button = Object.assign(document.createElement("button"), { type: "button" });
      button.onclick = () => address.set({ [key]: address.get(key) === first ? second : first }, true);
      const words = heading.querySelector("span");
      words.replaceWith(button);
      button.append(words);
    }
    let shown = "";
    address.watch(() => {
      // Moving a row takes the focus from its link.
      if (address.get(key) === shown) return;
      shown = address.get(key);
      const column = names.findIndex((name) => [name, `-${name}`].includes(shown));
      const [sign, direction] = shown === names[column] ? [1, "ascending"] : [-1, "descending"];
      for (const heading of headings) heading.ariaSort = heading === headings[column] ? direction : null;
      table.tBodies[0].append(...(column < 0 ? rows : inOrder(rows, column, sign)));
    });
  }

  const filter = document.getElementById("filter");
  const rows = tables.flatMap((table) => [...table.tBodies[0].rows]).map((row) => ({
    row,
    model: row.querySelector("a")?.getAttribute("href"),
    text: [...row.querySelectorAll(".text:not(.rank)")].map((cell) => cell.textContent).join(" ").toLowerCase(),
  }));
  const countModels = (some) => new Set(some.map(({ model }) => model)).size;
  // Or the browser would put back a text of its own.
  filter.autocomplete = "off";
  filter.oninput = () => address.set({ filter: filter.value });
  address.watch(() => {
    if (filter.value !== address.get("filter")) filter.value = address.get("filter");
    const words = filter.value.toLowerCase().match(/\S+/g) ?? [];
    for (const { row, text } of rows) row.hidden = !words.every((word) => text.includes(word));
    const count = countModels(rows.filter(({ row }) => !row.hidden));
    const said = count ? `${count} of ${countModels(rows)} shown. Ranks are among all.` : "No model matches.";
    document.getElementById("count").textContent = words.length ? said : "";
  });
  document.getElementById("finder").hidden = false;
}
