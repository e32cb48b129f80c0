// Keeps the editor's files in IndexedDB, as {bytes, seconds, source} by path. Later releases must read them.

import * as editor from "./mazewright.js";

const STORE = "files";
// Sites that share an origin each have their own.
const NAME = `mazewright ${new URL(".", location.href).pathname}`;
const otherTabs = new BroadcastChannel(NAME);
/** What is still to be written: a record for each path, or undefined to remove it. */
let pending = new Map();
/** The record of every file that this page knows of, by path. */
export const records = new Map();
/** The sources of files that the editor is about to write, by path. */
const nextSources = new Map();
let database;
let isFailing = false;
const claims = new Map();
/** A page that has just been left may take this long to let go of its recovery copies. */
const HANDOVER_MS = 300;
let releaseClaims;
const untilLeft = new Promise((resolve) => (releaseClaims = resolve));

// A browser may keep a page that is left, for its Back button. Its copies go to the next page all the
// same, so it must start afresh if it is shown again.
addEventListener("pagehide", () => releaseClaims());
addEventListener("pageshow", ({ persisted }) => persisted && !isFailing && location.reload());

export const hasFailed = () => isFailing;

let isPersistent = false;
let persisting;

/** Asks the browser, once, to keep the storage for good. A private window never agrees. */
export function askToPersist() {
  persisting ??= navigator.storage?.persist().then((isGranted) => (isPersistent = isGranted));
}

/** Whether everything has been written to storage that the browser has promised to keep. */
export const isSafe = () => isPersistent && !isFailing && !isFlushing && pending.size === 0;

const isRecoveryCopy = (path) => path.startsWith("/Mazewright/recovery/");

function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = (event) => reject(event.target.error);
  });
}

function fail(error) {
  if (isFailing) return;
  isFailing = true;
  const cause = error?.name === "QuotaExceededError" ? "is full" : "is closed to this page";
  editor.report(
    "Your work is not being kept",
    `The browser's storage ${cause}, so tabs will not come back after a reload. Save often.`,
  );
}

function tryLock(path) {
  return new Promise((resolve) => {
    const hold = (lock) => (resolve(lock !== null), lock && untilLeft);
    navigator.locks.request(NAME + path, { ifAvailable: true }, hold).catch(() => resolve(false));
  });
}

/** Whether no other browser tab has this recovery copy. It is then ours for as long as the page lives. */
function claim(path) {
  // Two tries and not a timeout, which on a busy page would also give up a lock that was free.
  const tryLater = () => new Promise((resolve) => setTimeout(resolve, HANDOVER_MS)).then(() => tryLock(path));
  if (!claims.has(path)) claims.set(path, tryLock(path).then((isOurs) => isOurs || tryLater()));
  return claims.get(path);
}

async function connect() {
  const opening = indexedDB.open(NAME);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  database = await outcome(opening);
  database.onclose = database.onversionchange = reconnect;
}

/** The browser has closed the database, and may have emptied it, so every file is written again. */
function reconnect() {
  database?.close();
  database = undefined;
  pending = new Map([...records, ...pending]);
  queueMicrotask(flush);
}

/** Takes in a file from the database or from another browser tab. With no record, the file is gone. */
function takeIn(path, record) {
  if (record) {
    records.set(path, record);
    editor.restore_file(path, record.bytes, record.seconds);
  } else {
    records.delete(path);
    editor.forget_file(path);
  }
}

export async function restore() {
  try {
    await connect();
    const files = database.transaction(STORE).objectStore(STORE);
    const [paths, stored] = await Promise.all([outcome(files.getAllKeys()), outcome(files.getAll())]);
    if (navigator.locks) paths.filter(isRecoveryCopy).forEach(claim);
    for (const [index, record] of stored.entries()) {
      let path = paths[index];
      if (isRecoveryCopy(path) && !navigator.locks) {
        // Plain HTTP has no locks. Under a new name the copy is safe from a tab that may still have it.
        store(path, undefined);
        path = path.replace(/[^/]*(?=\.\w+$)/, crypto.getRandomValues(new BigUint64Array(1))[0]);
        store(path, record.bytes);
      } else if (isRecoveryCopy(path) && !(await claim(path))) {
        continue;
      }
      takeIn(path, record);
    }
  } catch (error) {
    fail(error);
  }
  otherTabs.onmessage = ({ data }) => takeIn(data.path, data.record);
}

/** Says which file on the user's disk the next write of `path` stands for, if it stands for any. */
export function setSource(path, source) {
  if (path.startsWith("/Downloads/")) return;
  nextSources.set(path, source);
}

/** With no bytes, the file is removed. Its source goes with it, so no later file of that name inherits it. */
export function store(path, bytes) {
  const source = nextSources.has(path) ? nextSources.get(path) : records.get(path)?.source;
  nextSources.delete(path);
  const record = bytes && { bytes, seconds: Date.now() / 1000, source };
  if (record) records.set(path, record);
  else records.delete(path);
  if (!isRecoveryCopy(path)) otherTabs.postMessage({ path, record });
  if (isRecoveryCopy(path) && navigator.locks) claim(path);
  pending.set(path, record);
  queueMicrotask(flush);
}

let isFlushing = false;

/** One transaction at a time. What fails is tried again with the next change. */
async function flush() {
  if (isFlushing || pending.size === 0) return;
  isFlushing = true;
  const changes = pending;
  pending = new Map();
  try {
    if (!database) await connect();
    const transaction = database.transaction(STORE, "readwrite");
    const files = transaction.objectStore(STORE);
    changes.forEach((record, path) => (record ? files.put(record, path) : files.delete(path)));
    transaction.commit();
    await outcome(transaction);
    isFailing = false;
    queueMicrotask(flush);
  } catch (error) {
    pending = new Map([...changes, ...pending]);
    if (database && error?.name === "InvalidStateError") reconnect();
    else fail(error);
  }
  isFlushing = false;
}
