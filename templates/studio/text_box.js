// A box to type in. Each text goes to Python with the stamp of the value that it was typed over, so that Python can
// tell when that value has been changed elsewhere. Only one text is on its way at a time, and it is always the latest.

const LONGEST_MESSAGE = 990_000; // in bytes; NiceGUI's websocket drops a longer one

export default {
  template: `
    <div v-if="shape === 'editor'" class="editor"></div>
    <textarea v-else-if="shape !== 'line'" rows="1" :class="shape" @input="typed" @blur="send" @paste="pasted"
      @keydown.up.exact="step($event, -1)" @keydown.down.exact="step($event, 1)"
      @keydown.enter="shape === 'wrapped' && !$event.isComposing && $event.preventDefault()"></textarea>
    <input v-else autocomplete="off" @input="typed" @blur="send" @paste="pasted">`,
  props: { text: String, stamp: Number, shape: String, takesRows: Boolean, plain: Boolean, name: String },
  emits: ["typed", "rows"],
  watch: {
    stamp(_, before) {
      this.send(null, before);
      this.show(this.text);
    },
  },
  async mounted() {
    this.$el.box = this;
    if (this.shape === "editor") {
      const { markdownEditor } = await import(new URL("static/markdown_editor.js", location));
      this.editor = await markdownEditor(this.$el, this.name, this.plain, this.typed);
    }
    this.show(this.text);
    if (this.editor && this.wantedLine !== undefined) this.goTo(this.wantedLine);
  },
  beforeUnmount() {
    this.editor?.destroy();
  },
  methods: {
    show(text) {
      if (this.shape === "editor") this.editor?.show(text);
      else this.$el.value = text;
    },
    typed() {
      this.unsent = true;
      if (!this.waiting) this.send();
    },
    send(_, stamp = this.stamp) {
      if (!this.unsent) return;
      Object.assign(this, { unsent: false, waiting: true });
      const text = this.editor ? this.editor.text() : this.$el.value;
      const fits = text.length < LONGEST_MESSAGE / 8 || new Blob([JSON.stringify(JSON.stringify(text))]).size < LONGEST_MESSAGE;
      this.$emit("typed", { text: fits ? text : null, stamp });
    },
    // What could not be saved is tried again when the box is left.
    received(saved) {
      this.waiting = false;
      if (this.unsent) this.send();
      else this.unsent = !saved;
    },
    pasted(event) {
      const text = event.clipboardData.getData("text/plain");
      const rows = /\S\t/.test(text) || (this.shape !== "prose" && text.trim().includes("\n"));
      if (!this.takesRows || !rows) return;
      event.preventDefault();
      this.send();
      this.$emit("rows", text);
    },
    // In a grid, an arrow key goes on from the end of a cell to the next in its column.
    step(event, by) {
      const { selectionStart, selectionEnd, value, dataset } = this.$el;
      if (!this.takesRows || (by < 0 ? selectionEnd > 0 : selectionStart < value.length)) return;
      event.preventDefault();
      studio.focus([dataset.mark.replace(/\d+/, (row) => Number(row) + by)], null);
    },
    goTo(line) {
      this.wantedLine = line;
      if (this.shape === "editor") this.editor?.goTo(line);
      else this.$el.focus({ preventScroll: true });
    },
    format(before, after) {
      this.editor.format(before, after);
    },
  },
};
