// The user's own files: picked or dropped, and written in place or downloaded.

import * as editor from "./mazewright.js";

/** One byte past the editor's limit, which is enough for it to refuse the file. */
const MOST_BYTES = 16 * 2 ** 20 + 1;
/** For each path that can be written in place: its handle, when it last changed, and its last write. */
const places = new Map();

const nameOf = (path) => path.split("/").pop();

async function pathOf(handle) {
  for (const [path, place] of places) {
    if (await place.handle.isSameEntry(handle)) return path;
  }
}

async function open(file, handle) {
  try {
    const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
    const path = editor.open_file(file.name, bytes, handle && (await pathOf(handle)));
    // Another game's grid is only imported, and an export of that name must not land on it.
    if (handle && path.startsWith("/Mazes/")) places.set(path, { handle, modified: file.lastModified });
  } catch (error) {
    editor.report(`Cannot open ${file.name}`, error.message);
  }
}

export async function pickFiles() {
  if (!window.showOpenFilePicker) {
    const field = Object.assign(document.createElement("input"), { type: "file", multiple: true });
    field.onchange = async () => {
      for (const file of field.files) await open(file);
    };
    return field.click();
  }
  try {
    for (const handle of await showOpenFilePicker({ multiple: true })) await open(await handle.getFile(), handle);
  } catch (error) {
    if (error.name !== "AbortError") editor.report("Cannot open a file", error.message);
  }
}

export function listenForDrops() {
  const drop = async (event) => {
    event.preventDefault();
    event.stopPropagation();
    // The items are gone once this function first waits.
    const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
    const dropped = items.map((item) => [item.getAsFile(), item.getAsFileSystemHandle?.().catch(() => null)]);
    for (const [file, handle] of dropped) await open(file, (await handle) ?? undefined);
  };
  addEventListener("drop", drop, { capture: true });
  addEventListener("paste", (event) => [...event.clipboardData.files].forEach((file) => open(file)), {
    capture: true,
  });
}

export function pickPlace(folder, suggestedName) {
  window.showSaveFilePicker?.({ suggestedName }).then(
    async (handle) => {
      const path = (await pathOf(handle)) ?? `${folder}/${handle.name}`;
      places.set(path, { handle });
      editor.place_picked(path, false);
    },
    (error) => editor.place_picked(undefined, error.name !== "AbortError"),
  );
  return Boolean(window.showSaveFilePicker);
}

function download(path, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: nameOf(path) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function writeInPlace(place, path, bytes) {
  try {
    if (place.modified && (await place.handle.getFile()).lastModified !== place.modified) {
      throw new Error("Another program has changed it.");
    }
    const stream = await place.handle.createWritable();
    await stream.write(bytes);
    await stream.close();
    place.modified = (await place.handle.getFile()).lastModified;
  } catch (error) {
    places.delete(path);
    download(path, bytes);
    editor.report(`${nameOf(path)} was downloaded`, `It could not be written in place. ${error.message}`);
  }
}

export function deliver(path, bytes) {
  const place = places.get(path);
  if (place) place.writing = Promise.resolve(place.writing).then(() => writeInPlace(place, path, bytes));
  else download(path, bytes);
  return Boolean(place);
}
