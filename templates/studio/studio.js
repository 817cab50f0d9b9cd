// What the whole window needs: moving the focus, undo by keyboard, and noticing that the server has gone.

const BOXES = "input:not([type=file], [type=color]), textarea, select, .editor";
const CONTROLS = `${BOXES}, button, h1`;

window.studio = {
  focus(marks, line) {
    const place = marks.map((mark) => [...document.querySelectorAll(`[data-mark="${CSS.escape(mark)}"]`)].at(-1)).find(Boolean);
    if (!place) return;
    const control = place.matches(CONTROLS) ? place : (place.querySelector(BOXES) ?? place.querySelector(CONTROLS));
    const { top, bottom } = place.getBoundingClientRect();
    if (top < 110 || bottom > place.closest(".words, dialog, body").getBoundingClientRect().bottom) {
      place.scrollIntoView({ block: bottom - top > 300 ? "start" : "center" });
    }
    if (control?.box) control.box.goTo(line);
    else control?.focus({ preventScroll: true });
    if (line !== null) place.animate({ backgroundColor: ["#f7d98b", "transparent"] }, 1200);
  },

  remember(part) {
    const address = new URL(location);
    address.searchParams.set("part", part);
    history.replaceState(null, "", address);
  },

  // The games that this browser has opened. They are kept here so that the studio writes in no other folder.
  recent(opened) {
    const paths = [...new Set([opened, ...JSON.parse(localStorage.recentGames ?? "[]")])].filter(Boolean).slice(0, 12);
    localStorage.recentGames = JSON.stringify(paths);
    return paths;
  },
};

addEventListener("keydown", (event) => {
  const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
  const box = event.target.closest?.(".editor, input, textarea");
  if (!document.querySelector(".workspace") || !["z", "y", "s"].includes(key)) return;
  if (key !== "s" && box && !box.box && ["text", "search", "textarea"].includes(box.type)) return;
  event.preventDefault();
  box?.box?.send();
  if (key !== "s") emitEvent(key === "z" && !event.shiftKey ? "undo" : "redo");
}, true);

// A file dropped beside its target would otherwise take the studio's place in the tab.
for (const name of ["dragover", "drop"]) {
  addEventListener(name, (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
}

addEventListener("click", ({ target }) => target.closest?.(".checklist a")?.setAttribute("target", "_blank"));

const [lost, stopped] = ["popup", "stopped"].map((id) => document.getElementById(id));
new MutationObserver(() => {
  if (lost.ariaHidden === "true") stopped.close();
  else if (!stopped.open) stopped.showModal();
}).observe(lost, { attributes: true });
stopped.addEventListener("cancel", (event) => event.preventDefault());
