// A card is never put in the address or in storage, and the look-up always opens on none: a narrator's may be secret.
const lookUp = dialogs.get("sheet.reference");
if (lookUp) {
  const keys = all(".keys a[href^='#']", lookUp);
  const another = lookUp.querySelector(".another");
  let chosen = null;

  // The keys are one stop for Tab, and the arrows move among them.
  const stopAt = (stop) => keys.forEach((key) => (key.tabIndex = key === stop ? 0 : -1));

  const choose = (key) => {
    chosen = key;
    markOnly(keys, key);
    const entry = key && byId(key.hash.slice(1)).closest(".entries > *");
    for (const each of all(".entries > *", lookUp)) each.classList.toggle("chosen", each === entry);
    lookUp.classList.toggle("showing", Boolean(key));
    another.hidden = !key;
    entry?.focus({ preventScroll: true });
    if (key && !key.offsetParent) lookUp.firstElementChild.scrollTop = 0;
  };

  // The nearest key in the next line above or below.
  const across = (key, down) => {
    const from = key.getBoundingClientRect();
    const distance = (other) => {
      const to = other.getBoundingClientRect();
      const lines = (to.top - from.top) * down;
      return lines > 1 ? lines * 1000 + Math.abs(to.left - from.left) : Infinity;
    };
    return keys.reduce((best, other) => (distance(other) < distance(best) ? other : best), key);
  };

  keys.forEach((key, at) => {
    key.addEventListener("focus", () => stopAt(key));
    key.addEventListener("click", (event) => {
      event.preventDefault();
      stopAt(key);
      choose(key);
    });
    key.addEventListener("keydown", (event) => {
      const moves = { ArrowLeft: keys[at - 1], ArrowRight: keys[at + 1], ArrowUp: across(key, -1), ArrowDown: across(key, 1), Home: keys[0], End: keys.at(-1) };
      if (!(event.key in moves) || event.altKey || event.metaKey) return;
      event.preventDefault();
      moves[event.key]?.focus();
    });
  });
  another.addEventListener("click", () => {
    const last = chosen;
    choose(null);
    last.focus();
  });
  for (const moment of ["opening", "close"]) {
    lookUp.addEventListener(moment, () => {
      choose(null);
      stopAt(keys[0]);
    });
  }
}

function markOnly(links, current) {
  for (const link of links) {
    if (link === current) link.setAttribute("aria-current", "true");
    else link.removeAttribute("aria-current");
  }
}
