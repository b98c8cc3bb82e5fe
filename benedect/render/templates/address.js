"use strict";
// A page's view is in its query, and the fragment stays free for headings.
const address = {
  get: (key) => new URLSearchParams(location.search).get(key) ?? "",
  // An empty value takes its key away. With `isStep`, the back button undoes the change.
  set(values, isStep = false) {
    const url = new URL(location);
    for (const [key, value] of Object.entries(values)) {
      if (value) url.searchParams.set(key, value);
      else url.searchParams.delete(key);
    }
    if (url.href === location.href) return;
    history[isStep ? "pushState" : "replaceState"](null, "", url);
    dispatchEvent(new Event("view"));
  },
  // Calls `show` now, and whenever the address may have changed.
  watch(show) {
    for (const event of ["view", "popstate", "pageshow"]) addEventListener(event, () => show());
    show();
  },
};
