// Keys that the browser would take, the wheel, and the clipboard.

import * as editor from "./mazewright.js";

/** A pause of this length ends one scroll. */
const SCROLL_GAP_MS = 250;
let lastScroll = -Infinity;
let scrollsByWheel = true;

export const isWheel = () => scrollsByWheel;

function noteScroll(event) {
  // No browser says which device it was. A wheel begins with a whole notch, and a touchpad gently.
  if (event.timeStamp - lastScroll > SCROLL_GAP_MS) {
    scrollsByWheel = event.deltaY !== 0 && (event.wheelDeltaY % 120 === 0 || Math.abs(event.deltaY) >= 40);
  }
  lastScroll = event.timeStamp;
}

function keepKey(event) {
  const command = event.ctrlKey || event.metaKey;
  if (!event.altKey && editor.is_command_key(event.key, event.code, command, event.shiftKey)) {
    event.preventDefault();
  }
}

export function listen() {
  addEventListener("keydown", keepKey, { capture: true });
  addEventListener("wheel", noteScroll, { capture: true, passive: true });
}

export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    prompt("The browser does not let this page copy. You can copy it from here:", text);
  }
}

export async function paste() {
  try {
    editor.paste(await navigator.clipboard.readText());
  } catch {
    editor.report("Cannot read the clipboard", "The browser does not let the menu paste. The key does.");
  }
}
