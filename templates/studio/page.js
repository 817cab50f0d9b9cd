// One page: its picture, the unseen words over it that can be selected, and the areas that lead to fields.

const ruler = document.createElement("canvas").getContext("2d");
ruler.font = "100px sans-serif";

function element(name, className, parent) {
  return parent.appendChild(Object.assign(document.createElement(name), { className }));
}

export class Page {
  areas = [];
  drawing = Promise.resolve();

  constructor(parent, number, pointed) {
    Object.assign(this, { number, element: element("div", "page", parent) });
    this.element.dataset.number = number + 1;
    [this.picture, this.marks, this.words] = ["picture", "marks", "lines"].map((name) => element("div", name, this.element));
    if (!pointed) return;
    const outline = element("div", "outline", this.element);
    this.element.onpointermove = (event) => {
      const area = this.areas[this.areaAt(event)];
      this.element.classList.toggle("pointing", Boolean(area));
      if (area) this.place(outline, area);
    };
    this.element.onclick = (event) => {
      const area = this.areaAt(event);
      if (area >= 0 && getSelection().isCollapsed) pointed({ page: number, area });
    };
  }

  resize(size, scale) {
    Object.assign(this, { size, scale });
    this.element.style.cssText = `width: ${size[0] * scale}px; height: ${size[1] * scale}px; font-size: ${scale}px`;
  }

  place(element, [left, top, width, height]) {
    const [across, down] = this.size.map((side) => 100 / side);
    element.style.cssText = `left: ${left * across}%; top: ${top * down}%; width: ${width * across}%; height: ${height * down}%`;
  }

  // The smallest that holds the pointer.
  areaAt({ clientX, clientY }) {
    const { left, top } = this.element.getBoundingClientRect();
    const [x, y] = [(clientX - left) / this.scale, (clientY - top) / this.scale];
    const sizes = this.areas.map(([l, t, w, h]) => (x >= l - 2 && x <= l + w + 2 && y >= t - 2 && y <= t + h + 2 ? w * h : Infinity));
    return Math.min(...sizes) < Infinity ? sizes.indexOf(Math.min(...sizes)) : -1;
  }

  // One request at a time, for whatever is latest by then. The old picture stays until the new one is ready.
  draw(proof) {
    this.proof = proof;
    return (this.drawing = this.drawing.then(() => this.proof && this.catchUp()));
  }

  async catchUp() {
    const width = Math.round(this.size[0] * this.scale * devicePixelRatio);
    const address = `page?proof=${this.proof}&page=${this.number}&width=${width}`;
    if (this.drawn === address || !width) return;
    this.drawn = address;
    clearTimeout(this.reading);
    try {
      const answer = await fetch(`${address}&has=${this.look ?? ""}`);
      if (answer.status === 200) await this.showPicture(answer);
      else if (answer.status === 409) this.picture.textContent = await answer.text();
    } catch {
      this.drawn = this.proof = null;
    }
    if (!this.proof) return this.forget();
    // The words can wait for a pause in the typing.
    this.reading = setTimeout(() => this.read().catch(() => {}), this.areas.length ? 300 : 0);
  }

  async showPicture(answer) {
    const image = Object.assign(new Image(), { src: URL.createObjectURL(await answer.blob()), alt: `Page ${this.number + 1}` });
    await image.decode();
    URL.revokeObjectURL(image.src);
    this.picture.replaceChildren(image);
    this.element.dataset.look = this.look = answer.headers.get("Page-Look");
  }

  async read() {
    const { lines, areas } = await (await fetch(`words?proof=${this.proof}&page=${this.number}`)).json();
    if (!this.proof || !lines) return;
    this.areas = areas;
    this.words.replaceChildren();
    for (const [box, text] of lines) {
      const line = Object.assign(element("span", "", this.words), { textContent: text });
      this.place(line, box);
      const [size, stretch] = [box[3], box[2] / ((ruler.measureText(text.trimEnd()).width * box[3]) / 100)];
      Object.assign(line.style, { width: "auto", fontSize: `${size}em`, transform: `scaleX(${stretch})` });
    }
  }

  mark(boxes, current) {
    for (const box of boxes) this.place(element("div", current ? "current" : "", this.marks), box);
  }

  // Frees its memory, and an out-of-date picture is never scrolled back to.
  forget() {
    if (!this.proof && !this.look) return;
    clearTimeout(this.reading);
    Object.assign(this, { proof: null, drawn: null, look: null, areas: [] });
    this.picture.replaceChildren();
    if (!getSelection().containsNode(this.words, true)) this.words.replaceChildren();
  }

  remove() {
    this.forget();
    this.element.remove();
  }
}
