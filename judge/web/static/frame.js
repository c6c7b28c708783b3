// What every screen has: the language, the theme and the exam's clock.
const root = document.documentElement;

function remember(name, value) {
  document.cookie = `judge-${name}=${value}; path=/; max-age=31536000; samesite=strict`;
}

export function isDark() {
  const chosen = root.style.colorScheme;
  return chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
}

document.getElementById("switch-theme").onclick = () => {
  root.style.colorScheme = isDark() ? "light" : "dark";
  remember("theme", root.style.colorScheme);
  dispatchEvent(new Event("themechange"));
};

document.getElementById("switch-language").onclick = (event) => {
  remember("lang", event.target.value);
  location.reload();
};

for (const clock of document.querySelectorAll("[data-seconds]")) {
  const end = Date.now() + 1000 * clock.dataset.seconds;
  const two = (value) => String(Math.floor(value) % 60).padStart(2, "0");
  const timer = setInterval(() => {
    const left = Math.ceil((end - Date.now()) / 1000);
    clock.textContent = `${Math.floor(left / 3600)}:${two(left / 60)}:${two(left)}`;
    if (left > 0) return;
    clearInterval(timer);
    clock.textContent = clock.dataset.over ?? "";
    if ("reload" in clock.dataset) location.reload();
  }, 250);
}

for (const form of document.querySelectorAll("form[data-confirm]")) {
  form.onsubmit = () => confirm(form.dataset.confirm);
}

// With the arrow keys, each step through a closed list would otherwise load a page.
let byKeyboard = false;
addEventListener("keydown", () => (byKeyboard = true));
addEventListener("pointerdown", () => (byKeyboard = false));
for (const form of document.querySelectorAll("form[role=search]")) {
  form.onchange = (event) => event.target.matches("select") && !byKeyboard && form.submit();
}
