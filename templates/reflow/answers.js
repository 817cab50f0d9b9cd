// Keeps whatever is written, ticked or counted in this browser, until it is cleared.
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const byId = (id) => document.getElementById(id);
const game = ["gbts-print", document.title, all("meta[name=author]")[0]?.content, document.documentElement.lang].join("/");

// A field is known by its label, so that answers outlast a new version of the game.
// Those on the mat are one with any others of the same label.
const labelOf = (field) => field.getAttribute("aria-label") ?? field.id;
const fields = all("textarea, input, select:not([data-passing])");
const onMat = new Set(fields.filter((field) => byId("sheet.mat").contains(field)).map(labelOf));
const fieldNames = new Map();
const timesSeen = new Map();
for (const field of fields) {
  const label = labelOf(field);
  timesSeen.set(label, (timesSeen.get(label) ?? 0) + 1);
  fieldNames.set(field, `${game}/${onMat.has(label) ? "" : timesSeen.get(label)}/${label}`);
}

const valueOf = (field) => (field.type === "checkbox" ? field.checked : field.value);
const initialOf = (field) => (field.type === "checkbox" ? field.defaultChecked : field.dataset.initial ?? field.defaultValue ?? "");

function show(field, value) {
  if (valueOf(field) !== value) field[field.type === "checkbox" ? "checked" : "value"] = value;
  // The style sheet sizes a box by this copy of its text, and prints the copy.
  if (field.matches("textarea")) field.parentElement.dataset.text = value;
}

function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    for (const note of all("[data-kept], [data-lost]")) note.hidden = note.matches("[data-kept]");
  }
}

function keep(field, value) {
  const name = fieldNames.get(field);
  for (const twin of fields) if (fieldNames.get(twin) === name) show(twin, value);
  withStorage((storage) => (value === initialOf(field) ? storage.removeItem(name) : storage.setItem(name, JSON.stringify(value))));
  dispatchEvent(new Event("answered"));
}

function recall() {
  for (const [field, name] of fieldNames) show(field, withStorage((storage) => JSON.parse(storage.getItem(name))) ?? initialOf(field));
  dispatchEvent(new Event("answered"));
}

recall();
addEventListener("storage", recall); // the same game in another tab
for (const field of fields) field.addEventListener("input", () => keep(field, valueOf(field)));

for (const tick of all(".tick:is(:first-child, .row > *)")) {
  tick.nextElementSibling?.addEventListener("click", (event) => event.target.closest("a, input") || tick.click());
}

// Clearing asks no question, and can be undone until the next answer.
for (const note of all(".kept")) {
  const section = note.closest("section");
  let cleared = null;
  const offer = (values) => {
    cleared = values;
    note.querySelector("[data-clear]").hidden = Boolean(values);
    note.querySelector("[data-undo]").hidden = !values;
  };
  note.hidden = false;
  addEventListener("answered", () => offer(null));
  note.querySelector("button").addEventListener("click", () => {
    const own = fields.filter((field) => section.contains(field));
    const [restored, before] = [cleared, own.map(valueOf)];
    own.forEach((field, at) => keep(field, restored ? restored[at] : initialOf(field)));
    offer(restored ? null : before);
  });
}
