// The page works without this. With it, the look-up opens over the page, so that a player keeps their place.
const lookUp = document.querySelector(".look-up");
const dialog = document.querySelector("dialog");

function markOnly(links, current) {
  for (const link of links) {
    if (link === current) link.setAttribute("aria-current", "true");
    else link.removeAttribute("aria-current");
  }
}

if (lookUp && dialog.showModal) {
  const home = lookUp.parentElement;
  dialog.append(lookUp);
  home.remove();
  const opener = document.querySelector(".bar a + a");
  opener.setAttribute("aria-haspopup", "dialog");
  opener.addEventListener("click", (event) => {
    event.preventDefault();
    dialog.showModal();
  });
  dialog.addEventListener("click", (event) => {
    if (event.target === dialog || event.target.closest("button")) dialog.close();
  });
  const keys = lookUp.querySelectorAll(".keys a[href^='#']");
  const entries = lookUp.querySelector(".entries");
  for (const key of keys) {
    key.addEventListener("click", (event) => {
      event.preventDefault();
      markOnly(keys, key);
      for (const entry of entries.children) entry.classList.toggle("chosen", `#${entry.id}` === key.hash);
      entries.tabIndex = 0; // a long entry scrolls, also by keyboard
      entries.scrollTop = 0;
      key.scrollIntoView({ block: "nearest" });
    });
  }
}

const chapters = [...document.querySelectorAll("nav li a")];
const watcher = new IntersectionObserver((changes) => {
  const section = changes.find((change) => change.isIntersecting)?.target;
  if (section) markOnly(chapters, chapters.find((link) => section.contains(document.getElementById(link.hash.slice(1)))));
}, { rootMargin: "-15% 0px -84% 0px" });
for (const section of document.querySelectorAll("main > section")) watcher.observe(section);

// Answers outlast a reload, but not the tab: lines and veils are nobody else's business.
document.querySelectorAll("input, textarea").forEach((field, number) => {
  const name = `${document.title}/${number}/${field.getAttribute("aria-label")}`;
  const property = field.type === "checkbox" ? "checked" : "value";
  try {
    field[property] = JSON.parse(sessionStorage.getItem(name)) ?? field[property];
    field.addEventListener("input", () => sessionStorage.setItem(name, JSON.stringify(field[property])));
  } catch {
    // A browser that blocks storage still takes answers.
  }
});
