// A problem's screen. Only fragments that the server has escaped become markup.
import { openEditor } from "/static/editor.js";
import { SolutionFile } from "/static/file.js";

const part = (id) => document.getElementById(id);
const [settings, words] = ["settings", "words"].map((id) => JSON.parse(part(id).textContent));
let starting = null;
let keptText = null;
let troubleWith = null;

function trouble(what, message) {
  if (!message && troubleWith !== what && troubleWith !== "lost") return;
  troubleWith = message ? what : null;
  part("trouble").hidden = !message;
  part("trouble").textContent = `⚠ ${message}`;
}

async function call(what, values, options) {
  const body = JSON.stringify({ ...settings.choice, ...values });
  const headers = { "Content-Type": "application/json" };
  const answer = await fetch(`/api/${settings.problem}/${what}`, { method: "POST", headers, body, ...options }).catch(() => null);
  if (!answer?.ok) {
    const message = answer ? await answer.text() : words.lost;
    trouble(answer ? what : "lost", message);
    throw Object.assign(new Error(message), { lost: !answer });
  }
  trouble(what, null);
  return answer.headers.get("Content-Type") === "application/json" ? answer.json() : answer.text();
}

function tell(state, draft) {
  part("saved").textContent = words[state];
  if (!draft?.kept) return;
  keptText = draft.kept_text;
  part("kept").firstElementChild.textContent = words.kept + draft.kept;
  part("kept").hidden = false;
}

const editor = openEditor(part("editor"), settings.draft.text, settings.choice.lang, words, () => file.edited());
const file = new SolutionFile(editor, settings, call, tell);

function open(id) {
  const tab = part(`tab-${id}`);
  tab.hidden = false;
  for (const each of tab.parentElement.children) {
    each.setAttribute("aria-selected", each === tab);
    part(each.getAttribute("aria-controls")).hidden = each !== tab;
  }
}

function markLines(holder) {
  const lines = holder.querySelector("[data-lines]")?.dataset.lines.split(" ") ?? [];
  editor.mark(lines.map(Number));
}

function show(id, html) {
  part(id).innerHTML = html;
  part(id).scrollTop = 0;
  open(id);
  drawAll(part(id));
}

function showProgress(state) {
  part("progress").hidden = !state;
  for (const button of document.querySelectorAll("#choice button")) button.disabled = Boolean(state);
  if (!state) return;
  const bar = part("progress").firstElementChild;
  if (state.total) Object.assign(bar, { max: state.total, value: state.done });
  else bar.removeAttribute("value");
  part("doing").textContent = [state.label ?? words.working, state.done, state.total && `/ ${state.total}`].filter(Boolean).join(" ");
}

async function follow(state) {
  const place = ["why", "trace"].includes(state.action) ? "analysis" : "result";
  let shown = null;
  if (place === "result") show(place, "");
  for (;;) {
    if (state.html && state.html !== shown) {
      show(place, (shown = state.html));
      if (state.action !== "trace") markLines(part(place));
    }
    if (state.over) break;
    showProgress(state);
    try {
      state = await call("follow", { job: state.job, after: state.serial });
    } catch (error) {
      if (!error.lost) break;
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
  if (part("left") && state.action === "submit" && part("result").querySelector(".headline a")) {
    part("left").textContent = Math.max(0, part("left").textContent - 1);
  }
}

async function work(begin) {
  if (starting) return;
  showProgress({});
  try {
    await follow(await (starting = begin()));
  } finally {
    starting = null;
    showProgress(null);
  }
}

const judged = (action) => (values) =>
  work(async () => {
    await file.settle();
    return call("start", { action, ...values });
  });

const actions = {
  ...Object.fromEntries(["run", "submit", "stress", "why", "trace"].map((name) => [name, judged(name)])),
  // The button shows before the server has named the job.
  cancel: async () => starting && call("cancel", { job: (await starting).job }),
  async hint() {
    show("hints", await call("hint"));
    (part("hints").querySelector("button") ?? part("hints")).focus();
  },
  explain: async (values) => show("explanation", await call("explain", values)),
  async keep(values, button) {
    const said = Object.assign(document.createElement("span"), { className: "muted said" });
    said.textContent = await call("case", values);
    button.parentElement.querySelector(".said")?.remove();
    button.parentElement.append(said);
  },
  generate: async () => (part("input").value = await call("generate", { size: part("size").value })),
  swap: () => file.replace(keptText),
  dismiss: () => (part("kept").hidden = true),
};

// A call that fails has said why.
const act = (name, values, button) => Promise.resolve(actions[name](values, button)).catch(() => {});

document.addEventListener("click", ({ target }) => {
  if (target.matches("[role=tab]")) {
    const id = target.getAttribute("aria-controls");
    open(id);
    if (id === "explanation" && !part(id).querySelector("h2")) act("explain");
  } else if (target.dataset.action) {
    const own = "own" in target.dataset ? { input: part("input").value } : {};
    act(target.dataset.action, { ...JSON.parse(target.dataset.on ?? "{}"), ...own }, target);
  }
});

document.addEventListener("keydown", (event) => {
  if (!event.ctrlKey && !event.metaKey) return;
  if (event.key === "s") file.settle().catch(() => {});
  else if (event.key !== "Enter") return;
  else if (event.shiftKey) act("submit");
  else act("run", event.target === part("input") ? { input: part("input").value } : {});
  event.preventDefault();
});

function address(choice) {
  return `?${new URLSearchParams(Object.entries(choice).filter(([, value]) => value))}`;
}

part("choice").onchange = async ({ target }) => {
  await file.sync().catch(() => {});
  const next = { ...settings.choice, [target.name]: target.value };
  if (next.style === "functions" && !settings.with_functions.includes(next.lang)) next.lang = "";
  location.assign(address(next));
};
addEventListener("pageshow", () => part("choice").reset());

history.replaceState(null, "", address(settings.choice));
tell(file.version ? "saved" : "fresh");
markLines(part("result"));
if (settings.job) work(() => settings.job);
file
  .recover()
  .then(() => settings.load && file.replace(settings.load))
  .catch(() => {});
