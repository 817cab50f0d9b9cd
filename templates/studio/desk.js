// Lays pages out, keeps the reader's place among them, and draws those in view.
// A position counts pages from 0, and its fraction is how far down that page the desk's top edge is.

import { Page } from "./page.js";

const MARGIN = 20;
const PIXELS_PER_POINT = 96 / 72;
const SMALLEST_FIT = 1.05; // in pixels to a point

export class Desk {
  pages = [];
  position = 0;
  current = 0;

  constructor(element, moved, pointed) {
    Object.assign(this, { element, moved, pointed });
    this.sheets = element.appendChild(document.createElement("div"));
    element.addEventListener("scroll", () => this.scrolled());
    element.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && pointed) pointed({ page: this.current, area: 0 });
    });
    new ResizeObserver(() => {
      this.layOut();
      clearTimeout(this.resizing);
      this.resizing = setTimeout(() => this.draw(), 80);
    }).observe(element);
  }

  show(proof, sizes, piece, position, spots) {
    for (const page of this.pages.splice(piece === this.piece ? sizes.length : 0)) page.remove();
    while (this.pages.length < sizes.length) this.pages.push(new Page(this.sheets, this.pages.length, this.pointed));
    const reshaped = position !== null || String(sizes) !== String(this.sizes);
    Object.assign(this, { proof, sizes, piece, position: Math.min(position ?? this.position, Math.max(sizes.length - 0.01, 0)) });
    if (reshaped) this.layOut();
    this.reveal(spots);
    return this.draw(spots[0]?.[0]);
  }

  zoomTo(zoom) {
    this.zoom = zoom;
    this.layOut();
    this.draw();
  }

  layOut() {
    const room = this.element.clientWidth - 2 * MARGIN;
    if (room <= 0 || !this.pages.length) return;
    const widest = Math.max(...this.sizes.map(([width]) => width));
    const scale = this.zoom * PIXELS_PER_POINT;
    const facing = this.piece === "rulebook" && room >= 2 * widest * (scale || 0.9 * SMALLEST_FIT);
    // The whole page, unless that would make it too small to read.
    const whole = (this.element.clientHeight - 2 * MARGIN) / this.sizes[0][1];
    this.scale = scale || Math.min(room / widest / (facing ? 2 : 1), Math.max(whole, SMALLEST_FIT));
    this.sheets.className = facing ? "sheets facing" : "sheets";
    this.pages.forEach((page, at) => page.resize(this.sizes[at], this.scale));
    this.scrollTo(this.position);
  }

  scrollTo(position) {
    const { offsetTop, offsetHeight } = this.pages[Math.floor(position)].element;
    this.element.scrollTop = offsetTop + (position % 1) * offsetHeight - MARGIN;
    Object.assign(this, { position, placedAt: this.element.scrollTop, current: Math.min(Math.round(position), this.pages.length - 1) });
    this.moved();
  }

  goTo(position) {
    if (!this.pages[Math.floor(position)]) return;
    this.scrollTo(position);
    this.draw();
  }

  scrolled() {
    const { scrollTop, clientHeight, scrollHeight } = this.element;
    // Our own scrolling must not round the place off, and a hidden desk has none.
    if (scrollTop === this.placedAt || !clientHeight || !this.pages.length) return;
    const reaching = (y) => this.pages.find(({ element }) => element.offsetTop + element.offsetHeight > y) ?? this.pages.at(-1);
    const { number, element } = reaching(scrollTop + MARGIN);
    this.position = number + Math.min(Math.max((scrollTop + MARGIN - element.offsetTop) / element.offsetHeight, 0), 0.999);
    const atEnd = scrollTop + clientHeight >= scrollHeight - 1;
    this.current = atEnd ? this.pages.length - 1 : reaching(scrollTop + Math.min(clientHeight, element.offsetHeight) / 2).number;
    this.placedAt = null;
    this.moved();
    this.draw();
  }

  // By a page, or by a screenful of one that is taller than the desk.
  turn(by) {
    const { scrollTop, clientHeight } = this.element;
    const tops = this.pages.map(({ element }) => element.offsetTop - MARGIN);
    const next = by > 0 ? tops.find((top) => top > scrollTop + 1) : tops.findLast((top) => top < scrollTop - 1);
    this.element.scrollTop += by * Math.min(Math.abs((next ?? Infinity) - scrollTop), clientHeight - MARGIN);
  }

  // Scrolls to the nearest of these areas, unless one of them can be seen.
  reveal(spots) {
    const { scrollTop, clientHeight } = this.element;
    const places = spots.filter(([page]) => this.pages[page]).map(([page, [, y, , height]]) => {
      const top = this.pages[page].element.offsetTop + y * this.scale - scrollTop;
      return { page, y, top, height: Math.min(height * this.scale, clientHeight / 2) };
    });
    if (!places.length || places.some(({ top, height }) => top >= 0 && top + height <= clientHeight)) return;
    const { page, y, height } = places.reduce((one, other) => (Math.abs(other.top) < Math.abs(one.top) ? other : one));
    const high = y * this.scale + height + 2 * MARGIN < clientHeight;
    this.goTo(page + (high ? 0 : Math.max(y - clientHeight / 3 / this.scale, 0) / this.sizes[page][1]));
  }

  inView() {
    const { scrollTop, clientHeight } = this.element;
    const seen = ({ offsetTop, offsetHeight }) => offsetTop < scrollTop + clientHeight && offsetTop + offsetHeight > scrollTop;
    return clientHeight ? this.pages.filter(({ element }) => seen(element)).map(({ number }) => number) : [];
  }

  draw(first) {
    const seen = this.inView().sort((one, other) => (other === first) - (one === first));
    const drawn = Promise.all(seen.map((number) => this.pages[number].draw(this.proof)));
    // A neighbour keeps its picture for as long as that is up to date.
    const near = (page) => seen.some((number) => Math.abs(number - page.number) <= 2) && page.proof === this.proof;
    for (const page of this.pages) if (!seen.includes(page.number) && !near(page)) page.forget();
    return drawn;
  }

  mark(matches, current) {
    for (const page of this.pages) page.marks.replaceChildren();
    matches?.forEach(([page, boxes], at) => this.pages[page]?.mark(boxes, at === current));
  }
}
