// Whatever comes from the theme is set with textContent, never as markup.

const [title, pieces, desk, pages, frame, problems, count, messages, status, file, zoom, language] = [
  "title", "pieces", "desk", "pages", "reflowing", "problems", "count", "messages", "status", "file", "zoom", "language",
].map((id) => document.getElementById(id));

const PIECE_NAMES = { html: "Web page", text: "Plain text" };
const selection = { piece: "rulebook", paper: "a4", edition: "colour", language: "" };
const scrolled = new Map();
const inView = new Set();
let shown = { query: "", piece: "", built: null, sizes: [] };
let revision = 0;
let asked = 0;

const query = () => new URLSearchParams(selection).toString();
const capital = (words) => words.charAt(0).toUpperCase() + words.slice(1);
const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

function element(name, className = "", textContent = "") {
  return Object.assign(document.createElement(name), { className, textContent });
}

async function ask(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

// Pages

const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (isIntersecting) {
      inView.add(target);
    } else {
      inView.delete(target);
      // Frees its memory, and an out-of-date picture is never scrolled back to.
      target.replaceChildren();
      target.wanted = "";
    }
  }
  drawInView();
}, { root: desk, rootMargin: "60px" });

async function draw(page) {
  const width = Math.round(page.clientWidth * devicePixelRatio);
  const address = `/page?${shown.query}&built=${shown.built}&number=${page.dataset.number}&width=${width}`;
  if (page.wanted === address || !width) return;
  page.wanted = address;
  const picture = Object.assign(new Image(), { src: address, alt: `Page ${page.dataset.number}` });
  try {
    // The old picture stays until the new one is ready, so nothing flickers.
    await picture.decode();
    if (page.wanted === address) page.replaceChildren(picture);
  } catch {
    if (page.wanted === address) page.wanted = "";
  }
}

function drawInView() {
  inView.forEach(draw);
}

function layOutPages() {
  while (pages.children.length > shown.sizes.length) {
    observer.unobserve(pages.lastChild);
    inView.delete(pages.lastChild);
    pages.lastChild.remove();
  }
  shown.sizes.forEach(([width, height], at) => {
    const page = pages.children[at] ?? pages.appendChild(element("div", "page"));
    page.dataset.number = at + 1;
    page.style.width = `${(width * zoom.value * 96) / 72}px`;
    page.style.aspectRatio = `${width} / ${height}`;
    observer.observe(page);
  });
}

function showPiece(state) {
  const before = shown;
  shown = { query: query(), piece: selection.piece, built: state.built, sizes: state.sizes };
  if (before.built !== null) scrolled.set(before.piece, frame.hidden ? desk.scrollTop : frame.contentWindow.scrollY);
  if (before.query === shown.query && before.built === shown.built) return drawInView();
  const top = scrolled.get(shown.piece) ?? 0;
  frame.hidden = shown.built === null || shown.sizes.length > 0;
  pages.hidden = !frame.hidden;
  file.hidden = shown.built === null;
  file.href = `/file?${shown.query}&built=${shown.built}`;
  if (before.piece !== shown.piece) for (const page of pages.children) page.replaceChildren();
  layOutPages();
  if (frame.hidden) {
    desk.scrollTop = top;
    drawInView();
  } else {
    frame.onload = () => frame.contentWindow.scrollTo({ top, behavior: "instant" });
    frame.contentWindow.location.replace(file.href);
  }
}

// Menus and messages

function showMenu(menu) {
  document.title = `${menu.title}: preview`;
  title.textContent = menu.title;
  if (pieces.dataset.names !== menu.pieces.join()) {
    pieces.dataset.names = menu.pieces.join();
    pieces.replaceChildren(...menu.pieces.map((piece) => {
      const button = element("button", "", PIECE_NAMES[piece] ?? capital(piece));
      return Object.assign(button, { value: piece, onclick: () => choose({ piece }) });
    }));
  }
  for (const button of pieces.children) button.ariaPressed = String(button.value === selection.piece);
  // A language that the theme has just lost stays listed, so that there is a way back from it.
  const [own = "Own language", ...others] = menu.languages;
  const tags = [...new Set(["", ...others, selection.language])];
  language.replaceChildren(...tags.map((tag) => new Option(tag || own, tag, false, tag === selection.language)));
  language.hidden = tags.length < 2;
}

function showMessages(state) {
  const of = (severity) => state.messages.filter((message) => message.severity === severity).length;
  const failed = of("error") > 0;
  const counts = ["error", "warning", "note"].filter(of).map((severity) => counted(of(severity), severity));
  if (failed) problems.open = true;
  document.body.classList.toggle("failed", failed);
  problems.hidden = !counts.length;
  count.textContent = counts.join(", ") + (failed && state.built !== null ? ". These are the last good pages." : "");
  messages.replaceChildren(...state.messages.map(({ severity, text }) => {
    const [first, ...rest] = text.split("\n");
    const message = element("div", `message ${severity}`);
    message.append(element("p", "", first), element("pre", "", rest.join("\n")));
    return message;
  }));
  const length = state.sizes.length ? `${counted(state.sizes.length, "page")}: ` : "";
  status.textContent = failed ? "Mend the mistake and save." : capital(`${length}${state.advice}.`);
}

// Keeping up to date

async function refresh() {
  const mine = ++asked;
  const state = await ask(`/state?${query()}`);
  if (mine !== asked) return;
  revision = state.revision;
  showPiece(state);
  showMenu(state.menu);
  showMessages(state);
}

function choose(changes) {
  Object.assign(selection, changes);
  history.replaceState(null, "", `#${query()}`);
  status.textContent = "Building…";
  refresh().catch(() => {});
}

async function follow() {
  for (;;) {
    // A tab out of sight builds nothing, and holds none of the browser's few connections.
    while (document.hidden) await new Promise((seen) => document.addEventListener("visibilitychange", seen, { once: true }));
    try {
      const now = await ask(`/changes?seen=${revision}`);
      if (now !== revision && !document.hidden) await refresh();
    } catch {
      status.textContent = "The preview has stopped. Run gbts-print preview again, and this page will carry on.";
      revision = 0;
      await new Promise((later) => setTimeout(later, 1000));
    }
  }
}

const kept = new URLSearchParams(location.hash.slice(1));
for (const name of Object.keys(selection)) selection[name] = kept.get(name) ?? selection[name];
for (const name of ["paper", "edition", "language"]) {
  const menu = document.getElementById(name);
  menu.value = selection[name];
  menu.onchange = () => choose({ [name]: menu.value });
}
zoom.onchange = () => {
  const share = desk.scrollTop / desk.scrollHeight;
  layOutPages();
  desk.scrollTop = share * desk.scrollHeight;
  drawInView();
};
let resizing;
addEventListener("resize", () => {
  clearTimeout(resizing);
  resizing = setTimeout(drawInView, 150);
});
follow();
