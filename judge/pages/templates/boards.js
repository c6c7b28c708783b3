// Everything is drawn with textContent, so no text of a problem or an input can become markup.
function add(parent, tag, text, className) {
  const node = parent.appendChild(document.createElement(tag));
  if (text !== undefined) node.textContent = text;
  if (className) node.className = className;
  return node;
}

function drawPanels(holder, panels) {
  holder.replaceChildren();
  for (const { title, first, rows } of panels) {
    const panel = add(holder, "div", undefined, "panel");
    if (title) add(panel, "h3", title);
    const columns = Math.max(0, ...rows.map((row) => row.length));
    const board = add(panel, "table", undefined, columns > 14 ? "board large" : "board");
    const longest = Math.max(1, ...rows.flat().map((cell) => (cell ? cell[0].length : 0)));
    board.style.setProperty("--cell", `max(2.3em, ${longest}ch + .6em)`);
    if (first) {
      const numbers = add(board, "tr");
      for (let c = -1; c < columns; c++) add(numbers, "th", c < 0 ? "" : first[1] + c);
    }
    rows.forEach((row, r) => {
      const line = add(board, "tr");
      if (first) add(line, "th", first[0] + r);
      for (const cell of row) {
        if (cell) add(line, "td", cell[0], cell[1] + (cell[2] ? " changed" : ""));
        else add(line, "td");
      }
    });
  }
}

function startPlayer({ frames, steps, start }) {
  const part = (id) => document.getElementById(id);
  const last = frames.length - 1;
  let at = 0;
  let timer = null;

  const own = part("frame");

  function show(index) {
    if (!own.isConnected) return;
    at = Math.max(0, Math.min(last, index));
    const frame = frames[at];
    drawPanels(part("frame"), frame.panels);
    part("caption").textContent = frame.caption;
    part("counter").textContent = `${frame.step} / ${steps}`;
    part("slider").value = at;
    part("back").disabled = at === 0;
    part("next").disabled = at === last;
    part("values").replaceChildren();
    for (const [name, value] of frame.values) {
      const pair = add(part("values"), "div");
      add(pair, "dt", name);
      add(pair, "dd", value);
    }
  }

  function pause() {
    clearTimeout(timer);
    timer = null;
    part("play").textContent = part("play").dataset.play;
  }

  function playOn() {
    if (!own.isConnected) return;
    if (at === last) return pause();
    part("play").textContent = part("play").dataset.pause;
    timer = setTimeout(() => { show(at + 1); playOn(); }, 700 / part("speed").value);
  }

  function toggle() {
    if (timer) return pause();
    if (at === last) show(0);
    playOn();
  }

  const go = (index) => { pause(); show(index); };
  part("slider").max = last;
  part("slider").oninput = (event) => go(Number(event.target.value));
  part("back").onclick = () => go(at - 1);
  part("next").onclick = () => go(at + 1);
  part("play").onclick = toggle;
  document.onkeydown = (event) => {
    if (!part("player") || event.target.closest("textarea, [contenteditable], input:not(#slider)")) return;
    const action = {
      ArrowLeft: () => go(at - 1),
      ArrowRight: () => go(at + 1),
      Home: () => go(0),
      End: () => go(last),
      " ": toggle,
    }[event.key];
    const modified = event.altKey || event.ctrlKey || event.metaKey;
    const box = part("player").getBoundingClientRect();
    const inView = box.bottom > 0 && box.top < innerHeight;
    const owned = event.key === " " && event.target.matches("button, select");
    if (!action || modified || owned || !inView) return;
    event.preventDefault();
    action();
  };
  pause();
  show(start);
}

function drawAll(root) {
  for (const data of root.querySelectorAll("script[data-figure]")) {
    drawPanels(data.previousElementSibling, JSON.parse(data.textContent));
  }
  for (const data of root.querySelectorAll("script[data-trace]")) {
    startPlayer(JSON.parse(data.textContent));
  }
}

drawAll(document);
