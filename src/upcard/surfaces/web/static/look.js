// Gives the page its community's theme and colours.

const root = document.documentElement;

/**
 * Sets the variables from which colors.css makes a colour's shades. They are not that colour's
 * own, which would then be out of reach of OBS's Custom CSS.
 * @param {"felt" | "back" | "accent"} name
 * @param {string} hex
 */
function setColor(name, hex) {
  const [r, g, b] = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16) / 255);
  const [most, least] = [Math.max(r, g, b), Math.min(r, g, b)];
  const [chroma, lightness] = [most - least, (most + least) / 2];
  const sixths =
    most === r ? (g - b) / chroma : most === g ? 2 + (b - r) / chroma : 4 + (r - g) / chroma;
  const saturation = chroma && chroma / (1 - Math.abs(2 * lightness - 1));
  root.style.setProperty(`--look-${name}-hue`, `${chroma && 60 * sixths}deg`);
  root.style.setProperty(`--look-${name}-saturation`, `${100 * saturation}%`);
  root.style.setProperty(`--look-${name}-lightness`, `${100 * lightness}%`);
}

/**
 * Sets the table's rim, felt and card back, as a room does.
 * @param {Frames.Look} look
 */
export function dressTable(look) {
  root.dataset.theme = look.theme;
  setColor("felt", look.felt);
  setColor("back", look.back);
}

/** @param {Frames.Look} look */
export function dressOverlay(look) {
  dressTable(look);
  setColor("accent", look.accent);
}
