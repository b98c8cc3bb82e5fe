// `open` and `closed` list the ids of the folds that are not as the page was written.
const folds = [...document.querySelectorAll("details[id]")];
const writtenOpen = new Set(folds.filter((fold) => fold.open));
const anchors = new Map([...document.querySelectorAll("[id]")].map((own) => [`#${encodeURI(own.id)}`, own]));
const aroundAnchor = () => folds.filter((fold) => fold.contains(anchors.get(location.hash) ?? null));

function noteFolds() {
  // Or the fragment would open again what the reader has just closed.
  if (aroundAnchor().some((fold) => !fold.open)) history.replaceState(null, "", location.href.split("#")[0]);
  const changed = folds.filter((fold) => fold.open !== writtenOpen.has(fold));
  const ids = (isOpen) => changed.filter((fold) => fold.open === isOpen).map((fold) => fold.id).join(" ");
  address.set({ open: ids(true), closed: ids(false) });
}

function showFolds() {
  const [open, closed] = ["open", "closed"].map((key) => address.get(key).split(" "));
  const isOpen = (fold) => (writtenOpen.has(fold) ? !closed.includes(fold.id) : open.includes(fold.id));
  const inTheWay = aroundAnchor().filter((fold) => !isOpen(fold));
  for (const fold of folds) fold.open = isOpen(fold) || inTheWay.includes(fold);
  if (inTheWay.length) {
    anchors.get(location.hash).scrollIntoView();
    noteFolds();
  }
}

for (const fold of folds) fold.addEventListener("toggle", noteFolds);
address.watch(showFolds);
