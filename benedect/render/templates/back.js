// A model's page keeps the leaderboard's view under `back`, for its links that lead there.
const links = [...document.querySelectorAll('a[href^="model-"], a[href^="index.html"]')]
  .map((link) => [link, ...link.getAttribute("href").split(/(?=#)/)]);
const isModelPage = document.getElementById("back") !== null;
const asQuery = (values) => `?${new URLSearchParams(values)}`.replace(/^\?$/, "");

address.watch(() => {
  const view = asQuery(isModelPage ? address.get("back") : location.search);
  const carried = view && asQuery({ back: view.slice(1) });
  for (const [link, page, fragment = ""] of links) {
    link.setAttribute("href", page + (page === "index.html" ? view : carried) + fragment);
  }
});
