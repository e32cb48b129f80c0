// The user's own files: picked or dropped, and written in place or downloaded.
//
// A file of the disk has a path of its own under /Disk, whose record holds the file's handle and the bytes that were
// last seen of it. A handle never moves to another path, so a save can reach no other file.

import * as editor from "./mazewright.js";
import * as storage from "./storage.js";

/** One byte past the editor's limit, which is enough for it to refuse the file. */
const MOST_BYTES = 16 * 2 ** 20 + 1;
/** What the user is told of each of the browser's errors, by its name. */
const CAUSES = {
  NotAllowedError: "The browser was not allowed to use the file.",
  SecurityError: "The browser was not allowed to use the file.",
  NotFoundError: "The file has been moved or removed, or is a folder.",
  NoModificationAllowedError: "The file is read-only, or another program is using it.",
  QuotaExceededError: "The disk is full.",
};

const causeOf = (error) => CAUSES[error.name] ?? "The browser could not use the file.";
const bytesOf = async (file) => new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());

/** The path that stands for the file of `handle`, if a tab has that file. */
async function pathOf(handle) {
  for (const [path, record] of storage.records) {
    if (await record.handle?.isSameEntry(handle).catch(() => false)) return path;
  }
}

/** Reads a file of the disk, and passes its path to `use` at once, before the editor can forget the file again. */
async function takeIn(file, handle, use) {
  const bytes = await bytesOf(file);
  const path = (handle && (await pathOf(handle))) ?? editor.new_disk_path(file.name);
  storage.noteDiskFile(path, bytes, handle);
  use(path);
}

function open(file, handle) {
  const refuse = (error) => editor.report(`Cannot open ${file.name}`, causeOf(error));
  return takeIn(file, handle, editor.open_file).catch(refuse);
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
    if (error.name !== "AbortError") editor.report("Cannot open a file", causeOf(error));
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
  const types = [{ accept: { "application/x-maze": [`.${extension}`] } }];
  window
    .showSaveFilePicker?.({ suggestedName, types, excludeAcceptAllOption: true })
    .then(async (handle) => takeIn(await handle.getFile(), handle, (path) => editor.place_picked(path, false)))
    .catch((error) => editor.place_picked(undefined, error.name !== "AbortError"));
  return Boolean(window.showSaveFilePicker);
}

export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Returns the outcome, in the words that the editor's `delivered` takes. */
async function write(path, bytes) {
  const { handle, bytes: known } = storage.records.get(path) ?? {};
  if (!handle) {
    download(path.split("/").pop(), bytes);
    return "downloaded";
  }
  if ((await handle.requestPermission({ mode: "readwrite" })) !== "granted") return CAUSES.NotAllowedError;
  const found = await bytesOf(await handle.getFile());
  if (found.length !== known.length || found.some((byte, at) => byte !== known[at])) {
    storage.noteDiskFile(path, found, handle);
    return "changed";
  }
  const stream = await handle.createWritable();
  await stream.write(bytes);
  await stream.close();
  return "in place";
}

export async function deliver(path, bytes) {
  editor.delivered(path, await write(path, bytes).catch(causeOf));
}
