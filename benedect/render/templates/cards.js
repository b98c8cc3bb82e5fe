// One answer as a card. Strings become text nodes, never markup.
const ROLES = {
  wrong: "was put in place of the right number",
  correct: "is the right number",
  found: "is an error that the reply found",
  missed: "is an error that it did not name",
  "falsely named": "is no error, but was named",
  "named for it": "was named, and counts as the error in its sum",
  "not counted": "was named, and is in a slip of the source",
  carried: "is wrong only because it was worked out from an error",
  operand: "is another number of the proof",
};
// In a text that is being laid out, it stands on both sides of the place of a node.
const SLOT = "\0";
const RULE = /^\|[\s:|-]*-[\s:|-]*$/;

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

function marked(text, role) {
  const mark = element("mark", "", text);
  mark.dataset.role = role;
  return mark;
}

// The card's text with a slot for each mark and gap, and a function that fills the slots.
function slotted(entry, texts) {
  const nodes = [];
  const slot = (node) => SLOT + (nodes.push(node) - 1) + SLOT;
  const apart = entry.isDocument ? "\n" : " ";
  const gap = (length) => (length <= 0 ? "" : apart + slot(
    element("span", "gap", `[${length.toLocaleString("en")} characters left out]`)) + apart);
  let text = "";
  let at = 0;
  for (const [first, piece] of entry.pieces) {
    // Offsets count code points.
    const characters = [...texts[piece].replaceAll(SLOT, "\ufffd")];
    const between = (start, end) => characters.slice(start - first, end - first).join("");
    const last = first + characters.length;
    text += gap(first - at);
    at = first;
    for (const [start, end, role] of entry.marks) {
      if (start < at || end > last) continue;
      const mark = marked(between(start, end), role);
      mark.dataset.start = start;
      text += between(at, start) + slot(mark);
      at = end;
    }
    text += between(at, last);
    at = last;
  }
  text += gap(entry.length - at);
  return [text, (part) => part.split(SLOT).map((own, index) => (index % 2 ? nodes[own] : own))];
}

function tableRow(line, tag, fill) {
  const cells = line.trim().replace(/^\||(?<!\\)\|$/g, "").split(/(?<!\\)\|/);
  return element("tr", "", ...cells.map((cell) => {
    const [, bold, text] = cell.trim().replaceAll("\\|", "|").match(/^(\*\*)?(.*)\1$/s);
    return element(tag, "", ...(bold ? [element("strong", "", ...fill(text))] : fill(text)));
  }));
}

// Of Markdown, documents have only headings, paragraphs and pipe tables.
function blocks(text, fill) {
  const lines = text.split("\n");
  const made = [];
  let table = null;
  lines.forEach((line, at) => {
    const isHead = (index) => RULE.test(lines[index + 1] ?? "");
    if (line.startsWith("|") && !table) {
      table = element("table", "");
      made.push(Object.assign(element("div", "cells", table), { tabIndex: 0 }));
    }
    const isFirst = table && !table.rows.length;
    if (line.startsWith("|")) {
      const isRule = table.rows.length === 1 && RULE.test(line) && table.querySelector("th");
      if (!isRule) table.append(tableRow(line, isFirst && isHead(at) ? "th" : "td", fill));
    } else if (table && lines[at + 1]?.startsWith("|") && !isHead(at + 1) && line) {
      const rowsLeftOut = element("td", "", ...fill(line));
      rowsLeftOut.colSpan = table.rows[0].cells.length;
      table.append(element("tr", "", rowsLeftOut));
    } else {
      table = null;
      const [, hashes, rest] = line.match(/^(#+ )?(.*)$/s);
      if (line.trim()) made.push(element("p", hashes ? "heading" : "", ...fill(rest)));
    }
  });
  return made;
}

function wholeDocument(entry, texts, isOpen) {
  const isWhole = entry.pieces.length === 1 && [...texts[entry.pieces[0][1]]].length === entry.length;
  const title = isWhole ? "The document" : "The parts of the document that have marks";
  const folded = element("details", "document", element("summary", "", title));
  const layOut = () => {
    if (folded.children.length === 1) folded.append(element("div", "", ...blocks(...slotted(entry, texts))));
  };
  folded.ontoggle = layOut;
  const open = () => { layOut(); folded.open = true; };
  if (isOpen) open();
  const goTo = (start) => {
    open();
    const mark = folded.querySelector(`[data-start="${start}"]`);
    mark.tabIndex = -1;
    mark.focus({ preventScroll: true });
    mark.scrollIntoView({ block: "center", inline: "center" });
  };
  return [folded, goTo];
}

function question(entry, texts, isFirst) {
  const [folded, goTo] = entry.isDocument ? wholeDocument(entry, texts, isFirst) : [];
  const notes = element("ul", "proofs", ...entry.notes.map(([lead, text, start]) => {
    const named = element(start === null ? "strong" : "button", "", `${lead}:`);
    if (start !== null) Object.assign(named, { title: "Show it in the document", onclick: () => goTo(start) });
    return element("li", "", named, ` ${text}`);
  }));
  if (folded) return [notes, folded];
  const [text, fill] = slotted(entry, texts);
  return [element("p", "passage", ...fill(text)), notes];
}

function reply(entry) {
  if (entry.preference) return [element("p", "", entry.preference)];
  const thought = entry.thinking && element("details", "thinking",
    element("summary", "", "Its thinking"), element("p", "response", entry.thinking));
  return [
    ...(thought ? [thought] : []),
    element("p", "response answer", entry.answer || "(no answer)"),
    element("p", "aside reading", entry.reading),
  ];
}

function card(entry, texts, model, outcome, isFirst) {
  return element("article", "",
    element("h3", "", outcome),
    element("p", "aside", [model, ...entry.about].join(" · ")),
    ...question(entry, texts, isFirst),
    ...reply(entry));
}

function legend(entries) {
  const used = new Set(entries.flatMap((entry) => entry.marks.map(([, , role]) => role)));
  return Object.entries(ROLES).filter(([role]) => used.has(role))
    .map(([role, meaning]) => element("span", "", marked("123", role), ` ${meaning}. `));
}
