// Keeps the editor and its file the same. What the server has not confirmed stays in the browser.
const PAUSE_MS = 250;
const LOOK_MS = 1000;

export class SolutionFile {
  constructor(editor, settings, call, tell) {
    Object.assign(this, { editor, call, tell, path: settings.path });
    this.saved = settings.draft.text;
    this.version = settings.draft.version;
    this.queue = Promise.resolve();
    // Each page has a slot of its own, so that two tabs cannot overwrite each other's.
    this.slot = `unsaved ${this.path} ${crypto.randomUUID()}`;
    navigator.locks.request(this.slot, () => new Promise(() => {}));
    setInterval(() => document.hidden && !this.dirty || this.busy || this.sync().catch(() => {}), LOOK_MS);
    addEventListener("focus", () => this.sync().catch(() => {}));
    addEventListener("pagehide", () => this.dirty && this.call("save", this.edit(), { keepalive: true }).catch(() => {}));
  }

  get dirty() {
    return this.editor.text !== this.saved;
  }

  edit() {
    return { text: this.editor.text, base: this.version };
  }

  edited() {
    this.note();
    if (!this.dirty) return;
    this.tell("saving");
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.sync().catch(() => {}), PAUSE_MS);
  }

  note() {
    try {
      if (this.dirty) localStorage.setItem(this.slot, JSON.stringify(this.edit()));
      else localStorage.removeItem(this.slot);
    } catch {
      // The browser's store is full or off. The file is still saved.
    }
  }

  // Saves what pages that are gone had not. The server keeps whatever that replaces.
  async recover() {
    const open = (await navigator.locks.query()).held.map((lock) => lock.name);
    for (const slot of Object.keys(localStorage)) {
      if (!slot.startsWith(`unsaved ${this.path} `) || open.includes(slot)) continue;
      const { text, base } = JSON.parse(localStorage.getItem(slot));
      this.version = base;
      this.editor.text = text;
      await this.sync({ force: true });
      localStorage.removeItem(slot);
    }
  }

  // For code that is loaded over the present one, which is then kept as a copy.
  async replace(text) {
    await this.sync();
    this.editor.text = text;
    await this.sync({ keep: true });
  }

  // What is judged must be what the page shows.
  async settle() {
    await this.sync();
    if (this.hollow || !this.version) await this.sync({ force: true });
  }

  sync(options = {}) {
    const turn = this.queue.then(() => this.exchange(options));
    this.queue = turn.catch(() => {});
    return turn;
  }

  async exchange({ force, keep }) {
    this.busy = true;
    try {
      if (this.dirty || force) {
        const edit = this.edit();
        const draft = await this.call("save", { ...edit, keep });
        [this.saved, this.version, this.hollow] = [edit.text, draft.version, false];
        this.note();
        this.tell(this.dirty ? "saving" : "saved", draft);
        return;
      }
      const draft = await this.call("read", { base: this.version });
      // A file that is gone or emptied for a moment, as some editors save, takes no code with it.
      this.hollow = draft.version === "" || draft.text === "";
      if (!draft.version || this.hollow || this.dirty) return;
      [this.saved, this.version] = [draft.text, draft.version];
      this.editor.text = draft.text;
      this.tell("outside");
    } catch (error) {
      if (this.dirty) this.tell("unsaved");
      throw error;
    } finally {
      this.busy = false;
    }
  }
}
