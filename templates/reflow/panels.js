// The mat and the look-up open over the page, so that a player keeps their place. Each is a step in the history, which Back undoes.
const dialogs = new Map();
for (const panel of all(".panel")) {
  const dialog = byId("page.dialog").content.firstElementChild.cloneNode(true);
  dialog.setAttribute("aria-labelledby", `${panel.id}-title`);
  dialog.prepend(panel);
  document.body.append(dialog);
  dialogs.set(panel.id, dialog);
  panel.tabIndex = 0; // so that a keyboard can scroll it
  dialog.addEventListener("click", (event) => (event.target === dialog || event.target.closest(".close")) && dialog.close());
  dialog.addEventListener("close", () => history.state?.panel === panel.id && !dialog.open && history.back());
  for (const link of all(`a[href="#${panel.id}"]`)) link.setAttribute("aria-haspopup", "dialog");
}

function followHistory() {
  for (const [id, dialog] of dialogs) if (id !== history.state?.panel) dialog.close();
  const wanted = dialogs.get(history.state?.panel);
  if (wanted && !wanted.open) {
    wanted.dispatchEvent(new Event("opening"));
    wanted.showModal();
    wanted.firstElementChild.scrollTop = 0;
  }
}

addEventListener("popstate", followHistory);
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (!link || event.defaultPrevented) return;
  const [id, from] = [link.hash.slice(1), link.closest("dialog")];
  if (!from && !dialogs.has(id)) return;
  event.preventDefault();
  if (dialogs.has(id)) {
    history[from ? "replaceState" : "pushState"]({ panel: id }, "");
    followHistory();
  } else if (from.contains(byId(id))) {
    byId(id).scrollIntoView({ block: "nearest" });
  } else {
    history.replaceState(null, "");
    followHistory();
    location.replace(link.hash);
  }
});
