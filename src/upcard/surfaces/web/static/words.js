// The page's share of the locale files, said as the community says it.

export const data = JSON.parse(document.getElementById("data").textContent);

const language = document.documentElement.lang;
let speech = {};

export function speakAs(latest) {
  speech = latest;
  if (speech.language !== language) location.reload();
}

export function word(key, values = {}) {
  const known = { ...speech, ...values };
  const fill = (_, braced, bare) => known[braced ?? bare] ?? "";
  return (data.words[key] ?? key).replace(/\$(?:\{(\w+)\}|(\w+))/g, fill);
}

export function counted(key, count) {
  return word(`${key}.${count === 1 ? "one" : "other"}`, { count: number(count) });
}

const plain = new Intl.NumberFormat(language);
const compact = new Intl.NumberFormat(language, { notation: "compact", maximumFractionDigits: 1 });

export function number(value) {
  return plain.format(value).replace("-", "−");
}

/** Short enough for a badge. */
export function brief(value, exactBelow = 100_000) {
  return Math.abs(value) < exactBelow ? number(value) : compact.format(value).replace("-", "−");
}

export function duration(seconds) {
  const parts = { minutes: Math.floor(seconds / 60), seconds: seconds % 60 };
  return word(parts.minutes ? "time.minutes" : "time.seconds", parts);
}
