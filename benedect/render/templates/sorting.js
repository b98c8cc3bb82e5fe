"use strict";
const tables = [...document.querySelectorAll("table.sortable")];
const collator = new Intl.Collator("en", { numeric: true });

function sortBy(table, heading) {
  const isText = heading.classList.contains("text");
  const first = isText ? "ascending" : "descending";
  const other = isText ? "descending" : "ascending";
  const direction = heading.ariaSort === first ? other : first;
  for (const each of table.tHead.rows[0].cells) each.ariaSort = each === heading ? direction : null;
  const sign = direction === "ascending" ? 1 : -1;
  const cellOf = (row) => row.cells[heading.cellIndex];
  const rows = [...table.tBodies[0].rows].sort((a, b) => {
    const [x, y] = [a, b].map((row) => Number(cellOf(row).dataset.order));
    // A missing score comes last in either direction.
    if (Number.isNaN(x) !== Number.isNaN(y)) return Number.isNaN(x) ? 1 : -1;
    return sign * (Number.isNaN(x) ? collator.compare(cellOf(a).textContent, cellOf(b).textContent) : x - y);
  });
  table.tBodies[0].append(...rows);
}

for (const table of tables) {
  for (const heading of table.tHead.rows[0].cells) {
    const button = document.createElement("button");
    button.append(...heading.childNodes);
    button.onclick = () => sortBy(table, heading);
    heading.append(button);
  }
}

const filter = document.getElementById("filter");
filter.oninput = () => {
  const words = filter.value.toLowerCase().split(/\s+/);
  const rows = tables.flatMap((table) => [...table.tBodies[0].rows]);
  for (const row of rows) {
    const text = [...row.querySelectorAll(".text")].map((cell) => cell.textContent).join(" ");
    row.hidden = !words.every((word) => text.toLowerCase().includes(word));
  }
  document.getElementById("count").textContent = rows.some((row) => !row.hidden) ? "" : "No model matches.";
};
document.getElementById("finder").hidden = false;
