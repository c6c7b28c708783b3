// CodeMirror, with the lines that the judge blames.
import * as cm from "/editor/index.js";
import { isDark } from "/static/frame.js";

const MODES = { c: "C", cpp: "C++", java: "Java", python: "Python", pypy: "Python", javascript: "JavaScript", rust: "Rust" };
const blame = cm.StateEffect.define();
const blamed = cm.StateField.define({
  create: () => cm.Decoration.none,
  update(marks, change) {
    const lines = change.effects.find((each) => each.is(blame))?.value;
    if (!lines) return marks.map(change.changes);
    const mark = cm.Decoration.line({ class: "blamed" });
    return cm.Decoration.set(lines.map((line) => mark.range(change.state.doc.line(line).from)), true);
  },
  provide: (field) => cm.EditorView.decorations.from(field),
});

export function openEditor(parent, text, language, words, onEdit) {
  const mode = new cm.Compartment();
  const theme = new cm.Compartment();
  const colours = () => (isDark() ? cm.themes.githubDark : cm.themes.githubLight);
  const view = new cm.EditorView({
    parent,
    doc: text,
    extensions: [
      // The page runs and submits on these, so they must not add a line.
      cm.Prec.highest(cm.keymap.of(["Mod-Enter", "Shift-Mod-Enter"].map((key) => ({ key, run: () => true })))),
      cm.basicSetup,
      cm.keymap.of([cm.indentWithTab]),
      cm.indentUnit.of(/^\t/m.test(text) ? "\t" : "    "),
      cm.EditorState.phrases.of(words.phrases),
      cm.EditorView.contentAttributes.of({ "aria-label": words.editor }),
      cm.EditorView.updateListener.of((update) => update.docChanged && onEdit()),
      blamed,
      mode.of([]),
      theme.of(colours()),
    ],
  });
  const recolour = () => view.dispatch({ effects: theme.reconfigure(colours()) });
  addEventListener("themechange", recolour);
  matchMedia("(prefers-color-scheme: dark)").onchange = recolour;
  cm.LanguageDescription.matchLanguageName(cm.languages, MODES[language] ?? language, false)
    ?.load()
    .then((support) => view.dispatch({ effects: mode.reconfigure(support) }));

  return {
    get text() {
      return view.state.doc.toString();
    },
    // Only what differs is replaced, so that the cursor stays. It can be undone.
    set text(next) {
      const now = this.text;
      let from = 0;
      let tail = 0;
      const shorter = Math.min(now.length, next.length);
      while (from < shorter && now[from] === next[from]) from++;
      while (tail < shorter - from && now.at(-1 - tail) === next.at(-1 - tail)) tail++;
      const changes = { from, to: now.length - tail, insert: next.slice(from, next.length - tail) };
      view.dispatch({ changes, annotations: cm.isolateHistory.of("full") });
    },
    mark(wanted) {
      const lines = wanted.filter((line) => line >= 1 && line <= view.state.doc.lines);
      const shown = lines.slice(0, 1).map((line) => cm.EditorView.scrollIntoView(view.state.doc.line(line).from, { y: "center" }));
      view.dispatch({ effects: [blame.of(lines), ...shown] });
    },
  };
}
