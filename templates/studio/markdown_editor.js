// NiceGUI's CodeMirror, set up for prose: no line numbers, Tab leaves it, and undo is the studio's own.

import * as CM from "nicegui-codemirror";

const MARKS = {
  Emphasis: "emphasis", StrongEmphasis: "strong", Link: "link", Image: "link", Blockquote: "quote",
  ATXHeading1: "heading", ATXHeading2: "heading", ATXHeading3: "heading", HeaderMark: "sign", EmphasisMark: "sign",
  ListMark: "sign", QuoteMark: "sign",
};

const marks = CM.EditorView.decorations.of((view) => {
  const found = [];
  CM.syntaxTree(view.state).iterate({
    ...view.viewport,
    enter({ name, from, to }) {
      if (MARKS[name] && from < to) found.push(CM.Decoration.mark({ class: `md-${MARKS[name]}` }).range(from, to));
    },
  });
  return CM.Decoration.set(found, true);
});

export async function markdownEditor(parent, name, plain, typed) {
  const markdown = await CM.languages.find((language) => language.name === "Markdown").load();
  const wrapIn = (sign) => () => (editor.format(sign, sign), true);
  const view = new CM.EditorView({
    parent,
    extensions: [
      plain ? CM.lineNumbers() : [markdown, marks, CM.placeholder("Write the chapter here.")],
      CM.EditorView.lineWrapping,
      CM.keymap.of([{ key: "Mod-b", run: wrapIn("**") }, { key: "Mod-i", run: wrapIn("*") }, ...CM.defaultKeymap]),
      CM.EditorView.contentAttributes.of({ "aria-label": name, spellcheck: String(!plain), tabindex: "0" }),
      CM.EditorView.updateListener.of((update) => {
        if (update.docChanged && !update.transactions[0].annotation(CM.Transaction.remote)) typed();
      }),
    ],
  });
  const editor = {
    text: () => view.state.doc.toString(),
    destroy: () => view.destroy(),
    show(text) {
      // Replacing only what differs keeps the cursor and the scroll position.
      const old = editor.text();
      let [from, to, end] = [0, old.length, text.length];
      while (from < to && from < end && old[from] === text[from]) from++;
      while (to > from && end > from && old[to - 1] === text[end - 1]) to--, end--;
      view.dispatch({ changes: { from, to, insert: text.slice(from, end) }, annotations: CM.Transaction.remote.of(true) });
    },
    goTo(line) {
      if (line) {
        const anchor = view.state.doc.line(Math.min(line, view.state.doc.lines)).from;
        view.dispatch({ selection: { anchor }, effects: CM.EditorView.scrollIntoView(anchor, { y: "center" }) });
      }
      view.focus();
    },
    // With nothing after it, a sign starts the line; one that starts with a newline is a paragraph after it.
    format(before, after) {
      const { from, to } = view.state.selection.main;
      const line = view.state.doc.lineAt(from);
      const at = after ? from : before.startsWith("\n") ? line.to : line.from;
      const start = Math.max(at, from) + before.length;
      view.dispatch({
        changes: [{ from: at, insert: before }, { from: to, insert: after }],
        selection: { anchor: start, head: after ? to + before.length : start },
      });
      view.focus();
    },
  };
  return editor;
}
