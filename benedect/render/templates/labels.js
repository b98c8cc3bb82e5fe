// A table's labels stay in view side by side, which takes their widths.
const resizing = new ResizeObserver((changes) => {
  for (const table of new Set(changes.map(({ target }) => target.closest("table")))) {
    const boxes = [...table.tHead.querySelectorAll(".label")].map((own) => own.getBoundingClientRect());
    // Where they stand one above the other, each starts at the edge.
    const widths = boxes.filter((box) => box.top === boxes[0].top).map((box) => box.width);
    const before = (column) => widths.slice(0, column).reduce((sum, width) => sum + width, 0);
    for (const row of table.rows) {
      for (let column = 1; column < boxes.length; column += 1) {
        row.cells[column].style.left = `${column < widths.length ? before(column) : 0}px`;
      }
    }
    // So that what the keyboard reaches does not lie under them.
    table.parentNode.style.scrollPaddingLeft = `${before(widths.length)}px`;
  }
});
for (const heading of document.querySelectorAll("thead .label")) resizing.observe(heading);
for (const scroll of document.querySelectorAll(".scroll")) {
  scroll.onscroll = () => scroll.classList.toggle("scrolled", scroll.scrollLeft > 0);
}
