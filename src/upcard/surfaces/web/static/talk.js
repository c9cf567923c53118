// The room's log, and the command line under it.

const KEPT_LINES = 200;

const log = document.getElementById("log");
const field = document.getElementById("command");
let heardUpTo = 0;

export function say(text, kind) {
  const atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
  log.append(Object.assign(document.createElement("p"), { textContent: text, className: kind }));
  if (log.childElementCount > KEPT_LINES) log.firstElementChild.remove();
  if (atEnd || kind !== "public") log.scrollTop = log.scrollHeight;
}

export function hear(lines) {
  const fresh = lines.filter((line) => line.sequence > heardUpTo);
  for (const line of fresh) if (!line.aside) say(line.text, "public");
  heardUpTo = fresh.at(-1)?.sequence ?? heardUpTo;
}

export function onCommand(send) {
  let last = "";
  field.form.onsubmit = (event) => {
    event.preventDefault();
    if (!field.value.trim()) return;
    send({ text: (last = field.value) });
    field.value = "";
  };
  field.onkeydown = ({ key }) => {
    if (key === "ArrowUp" && !field.value) field.value = last;
  };
  field.disabled = false;
}

// The log gives way when other hands appear above it.
new ResizeObserver(() => (log.scrollTop = log.scrollHeight)).observe(log);
