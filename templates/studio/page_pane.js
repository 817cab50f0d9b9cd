// The pane's toolbar and status line. Whatever comes from the theme is bound as text, never as markup.

const ZOOMS = [0.25, 0.5, 0.75, 1, 1.25, 1.5, 2, 3, 4];
const LABELS = { piece: "Piece", paper: "Paper", edition: "Edition", language: "Language" };

export default {
  template: `
    <section class="pane" :class="{ failed }" aria-label="Pages">
      <div class="toolbar">
        <template v-for="(options, name) in menus" :key="name">
          <select v-if="Object.keys(options).length > 1 || name === 'piece'" :class="name" :aria-label="labels[name]"
            :value="selection[name]" @change="choose({ [name]: $event.target.value })">
            <option v-for="(words, value) in options" :value="value">{{ words }}</option>
          </select>
        </template>
        <div class="finder" v-show="count" role="search">
          <input ref="finder" type="search" aria-label="Find in the pages" placeholder="Find" v-model="sought"
            @keydown.enter="step($event.shiftKey ? -1 : 1)">
          <template v-if="matches">
            <span role="status">{{ matches.length ? match + 1 + " of " + matches.length : "None" }}</span>
            <button class="button bare" aria-label="Next match" title="Next match" @click="step(1)">
              <span class="material-icons-outlined" aria-hidden="true">expand_more</span></button>
          </template>
        </div>
      </div>
      <div ref="desk" class="desk" v-show="!reflows" tabindex="0" role="group" aria-label="The pages"></div>
      <iframe ref="frame" v-show="reflows" title="The piece" @load="loaded"></iframe>
      <slot></slot>
      <div class="status">
        <span class="news" :class="{ busy }" :title="news">{{ busy ? "Updating…" : news }}</span>
        <a v-if="proof" :href="'file?proof=' + proof" target="_blank">Open the file</a>
        <label v-show="count">Page <input class="folio" inputmode="numeric" :value="typedPage ?? page + 1"
          @focus="$event.target.select()" @input="typedPage = $event.target.value" @change="jump"> of {{ count }}</label>
        <select v-show="count" aria-label="Zoom" v-model="zoom">
          <option value="fit">Fit</option>
          <option v-for="share in zooms" :value="String(share)">{{ share * 100 }}%</option>
        </select>
      </div>
    </section>`,
  props: { clickable: Boolean },
  emits: ["choose", "scrolled", "pointed", "find", "drawn"],
  data: () => ({
    labels: LABELS, zooms: ZOOMS, selection: {}, menus: {}, proof: null, count: 0, page: 0, typedPage: null,
    zoom: "fit", failed: false, busy: true, news: "", sought: "", matches: null, match: 0,
  }),
  computed: {
    reflows() {
      return this.proof !== null && !this.count;
    },
  },
  watch: {
    zoom() {
      this.desk.zoomTo(this.zoom);
      this.remember();
    },
    sought() {
      this.seek(true);
    },
  },
  async mounted() {
    const { Desk } = await import(new URL("static/desk.js", location));
    const kept = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
    this.desk = new Desk(this.$refs.desk, this.moved, this.clickable && ((area) => this.$emit("pointed", area)));
    this.desk.zoom = this.zoom = ZOOMS.includes(Number(kept.zoom)) ? kept.zoom : "fit";
    this.positions = { [kept.piece]: Number(kept.at) || 0 };
    this.choose(kept);
    // In the preview the pages are all that there is, so their keys work wherever the focus may be.
    (this.clickable ? this.$el : window).addEventListener("keydown", this.pressed);
    addEventListener("pagehide", this.remember);
  },
  methods: {
    position() {
      return this.reflows ? this.$refs.frame.contentWindow.scrollY : this.desk.position;
    },
    remember() {
      const query = new URLSearchParams({ ...this.selection, zoom: this.zoom, at: this.position().toFixed(3) });
      if (this.piece) history.replaceState(null, "", `#${query}`);
    },
    choose(changes) {
      this.selection = { ...this.selection, ...changes };
      this.$emit("choose", { ...this.selection, position: this.desk.position });
    },
    moved() {
      this.page = this.desk.current;
      clearTimeout(this.resting);
      this.resting = setTimeout(() => {
        this.$emit("scrolled", { position: this.desk.position, pages: this.desk.inView() });
        this.remember();
      }, 120);
    },
    working() {
      // A quick build would only make the line flicker.
      this.slow ??= setTimeout(() => (this.busy = true), 250);
    },
    async show(state) {
      const { selection, menus, proof, sizes, failed } = state;
      const samePiece = this.piece === selection.piece;
      if (this.proof && !this.loading) this.positions[this.piece] = this.position();
      const seen = samePiece && JSON.stringify(selection) === this.shown ? `Updated at ${new Date().toLocaleTimeString()}. ` : "";
      const advice = `${state.advice.charAt(0).toUpperCase()}${state.advice.slice(1)}.`;
      const tip = this.clickable && selection.piece === "rulebook" ? "Click your words on a page to edit them." : advice;
      const hadPages = this.count > 0;
      clearTimeout(this.slow);
      Object.assign(this, { selection, menus, proof, failed, count: sizes.length, piece: selection.piece, busy: false, slow: null });
      this.shown = JSON.stringify(selection);
      this.news = (this.clickable ? "" : seen) + (failed ? "Mend the mistake to see your change." : tip);
      if (state.behind) this.working();
      if (!hadPages) await this.$nextTick();
      const position = state.position ?? (samePiece && hadPages ? null : (this.positions[this.piece] ?? 0));
      this.desk.show(proof, sizes, selection.piece, position, state.spots ?? []).then(() => this.$emit("drawn"));
      if (this.reflows) {
        this.loading = true;
        this.$refs.frame.contentWindow.location.replace(new URL(`file?proof=${proof}`, location));
      }
      this.seek(false);
      if (!this.clickable && document.activeElement === document.body) this.$refs.desk.focus({ focusVisible: false });
    },
    loaded({ target }) {
      if (!this.loading) return;
      this.loading = false;
      target.contentWindow.scrollTo({ top: this.positions[this.piece] ?? 0, behavior: "instant" });
      target.contentWindow.addEventListener("scrollend", this.remember);
      // A link to another site would take the frame with it.
      target.contentDocument.addEventListener("click", (event) => {
        const address = event.target.closest("a[href]")?.getAttribute("href");
        if (!address || address.startsWith("#")) return;
        event.preventDefault();
        if (/^(https?|mailto):/i.test(address)) open(address, "_blank", "noopener,noreferrer");
      });
      this.remember();
    },
    reveal(spots) {
      this.desk.reveal(spots);
    },
    goTo(position) {
      this.desk.goTo(position);
    },
    jump() {
      const page = parseInt(this.typedPage);
      this.typedPage = null;
      if (page) this.goTo(Math.min(Math.max(page, 1), this.count) - 1);
    },
    seek(moving) {
      clearTimeout(this.seeking);
      this.moving = moving;
      if (this.sought.trim() && this.count) this.seeking = setTimeout(() => this.$emit("find", this.sought), moving ? 150 : 900);
      else if (this.matches) this.desk.mark((this.matches = null));
    },
    found(words, matches) {
      if (words !== this.sought) return;
      this.matches = Object.freeze(matches);
      this.match = Math.max(matches.findIndex(([page]) => page >= Math.floor(this.desk.position)), 0);
      if (this.moving) this.step(0);
      else this.desk.mark(matches, this.match);
    },
    step(by) {
      const count = this.matches?.length;
      this.match = count ? (this.match + by + count) % count : 0;
      this.desk.mark(this.matches, this.match);
      if (count) this.reveal([[this.matches[this.match][0], this.matches[this.match][1][0]]]);
    },
    pressed(event) {
      const turn = { PageDown: 1, PageUp: -1 }[event.key];
      if ((event.ctrlKey || event.metaKey) && event.key === "f" && this.count) this.$refs.finder.select();
      else if (turn && this.count) this.desk.turn(turn);
      else if (turn && this.reflows) this.$refs.frame.contentWindow.scrollBy(0, turn * 0.9 * this.$refs.frame.clientHeight);
      else return;
      event.preventDefault();
    },
  },
};
