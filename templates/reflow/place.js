// Marks the chapter that is being read, and comes back to the same line after a reload.
{
  const chapters = all("nav li a");
  const watcher = new IntersectionObserver((changes) => {
    const section = changes.find((change) => change.isIntersecting)?.target;
    if (section) markOnly(chapters, chapters.find((link) => section.contains(byId(link.hash.slice(1)))));
  }, { rootMargin: "-15% 0px -84% 0px" });
  for (const section of all("main > section")) watcher.observe(section);

  // A browser finds its place before the fonts are ready and the answers have made their boxes grow.
  const name = `${game}/place`;
  const returning = performance.getEntriesByType("navigation")[0]?.type !== "navigate";
  let top = null;
  try {
    top = returning ? sessionStorage.getItem(name) : null;
    addEventListener("pagehide", () => sessionStorage.setItem(name, scrollY));
  } catch {
    // With storage blocked, the browser's own guess stands.
  }
  addEventListener("load", async () => {
    await document.fonts.ready;
    if (top !== null) scrollTo(0, Number(top));
    else if (!returning) byId(location.hash.slice(1))?.scrollIntoView();
  });
  followHistory();
}
