// Takes a file that is dropped on it or chosen, sends it to the game's folder, and tells Python how that went.

export default {
  template: `
    <div :class="{ over, busy }" @dragover="hover" @dragleave="over = false" @drop="dropped">
      <slot></slot>
      <label v-if="name" class="button quiet" :title="name">
        <span class="material-icons-outlined" aria-hidden="true">{{ icon }}</span><span>{{ words }}</span>
        <input type="file" class="unseen" :accept="accept" :aria-label="name" @change="chosen">
      </label>
    </div>`,
  props: { address: String, accept: String, name: String, words: String, icon: String },
  emits: ["arrived"],
  data: () => ({ over: false, busy: false }),
  methods: {
    hover(event) {
      this.over = event.dataTransfer.types.includes("Files");
      if (this.over) event.preventDefault();
    },
    dropped(event) {
      if (!event.dataTransfer.files.length) return;
      event.preventDefault();
      event.stopPropagation();
      this.over = false;
      this.send(event.dataTransfer.files[0]);
    },
    chosen({ target }) {
      if (target.files.length) this.send(target.files[0]).then(() => (target.value = ""));
    },
    async send(file) {
      this.busy = true;
      try {
        const answer = await fetch(`${this.address}&name=${encodeURIComponent(file.name)}`, { method: "POST", body: file });
        this.$emit("arrived", await answer.json());
      } catch {
        this.$emit("arrived", { refused: `${file.name} could not be read.` });
      }
      this.busy = false;
    },
  },
};
