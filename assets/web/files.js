// The user's own files: picked or dropped, and written in place or downloaded.
//
// The editor works on stored copies. A copy that came from a file on the user's disk has that file as its
// `source`, and no other copy has. A new file always gets a path of its own, whatever its name.

import * as editor from "./mazewright.js";
import * as storage from "./storage.js";

/** One byte past the editor's limit, which is enough for it to refuse the file. */
const MOST_BYTES = 16 * 2 ** 20 + 1;
/** The path and the handle that the dialog for saving gave last, until they are written to. */
let picked;

const nameOf = (path) => path.split("/").pop();

/** The path of the copy that came from the file of `handle`, if there is one. */
async function pathOf(handle) {
  for (const [path, { source }] of storage.records) {
    if (await source?.handle.isSameEntry(handle).catch(() => false)) return path;
  }
}

/** The path of a copy with this name and these bytes that stands for no file on the disk. */
function pathOfEqual(name, bytes) {
  const path = `/Mazes/${name}`;
  const record = storage.records.get(path);
  const isEqual = record?.bytes.length === bytes.length && record.bytes.every((byte, at) => byte === bytes[at]);
  return isEqual && !record.source ? path : undefined;
}

async function open(file, handle) {
  try {
    const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
    if (!editor.is_level(file.name, bytes)) return editor.open_file(file.name, bytes);
    const path = (handle ? await pathOf(handle) : pathOfEqual(file.name, bytes)) ?? editor.new_path(file.name);
    storage.setSource(path, handle && { handle, modified: file.lastModified });
    editor.open_file(file.name, bytes, path);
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
    // eframe does not see the drop, and would go on drawing for the file that hovers.
    event.target.dispatchEvent(new DragEvent("dragleave"));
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

export function pickPlace(suggestedName, extension) {
  const ending = `.${extension}`;
  const types = [{ accept: { "application/x-maze": [ending] } }];
  window.showSaveFilePicker?.({ suggestedName, types, excludeAcceptAllOption: true }).then(
    async (handle) => {
      const name = handle.name.endsWith(ending) ? handle.name : handle.name + ending;
      picked = { path: (await pathOf(handle)) ?? editor.new_path(name), handle };
      editor.place_picked(picked.path, false);
    },
    (error) => editor.place_picked(undefined, error.name !== "AbortError"),
  );
  return Boolean(window.showSaveFilePicker);
}

export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Returns the source as it is after the write. */
async function writeInPlace({ handle, modified }, bytes) {
  if ((await handle.requestPermission({ mode: "readwrite" })) !== "granted") {
    throw new Error("The browser was not allowed to write it.");
  }
  if (modified && (await handle.getFile()).lastModified !== modified) {
    throw new Error("It has changed on your disk since you opened it.");
  }
  const stream = await handle.createWritable();
  await stream.write(bytes);
  await stream.close();
  return { handle, modified: (await handle.getFile()).lastModified };
}

async function handOver(path, bytes, source) {
  try {
    storage.setSource(path, source && (await writeInPlace(source, bytes)));
    if (!source) download(nameOf(path), bytes);
    editor.delivered(true, source ? `Saved ${source.handle.name} in place.` : `Downloaded ${nameOf(path)}.`);
  } catch (error) {
    editor.delivered(false, `${error.message} Save as… lets you choose another file.`);
  }
}

export function deliver(path, bytes, isOwn) {
  const source = picked?.path === path ? picked : isOwn ? storage.records.get(path)?.source : undefined;
  picked = undefined;
  queueMicrotask(() => handOver(path, bytes, source));
}
