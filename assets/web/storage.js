// Keeps the editor's files in IndexedDB, as {bytes, seconds, handle} by path. Later releases must read them.
// Only a file of the user's disk has a handle. A record with a `source` is an ordinary maze of the browser's own.

import * as editor from "./mazewright.js";

const STORE = "files";
// Sites that share an origin each have their own.
const NAME = `mazewright ${new URL(".", location.href).pathname}`;
const otherTabs = new BroadcastChannel(NAME);
/** What is still to be written: a record for each path, or undefined to remove it. */
let pending = new Map();
/** What is being written now. */
let flushing = new Map();
/** The record of every file that this page knows of, by path. */
export const records = new Map();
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

/** Whether a change to one of the browser's own mazes has yet to reach the storage. */
export const hasUnkeptMazes = () => [...pending.keys(), ...flushing.keys()].some((path) => path.startsWith("/Mazes/"));

const isDiskFile = (path) => path.startsWith("/Disk/");
const isRecoveryCopy = (path) => path.startsWith("/Mazewright/recovery/");
/** Other pages hear of a closed disk file only after its record is deleted, because one may store the file again. */
const isClosing = (path, record) => isDiskFile(path) && !record;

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
  otherTabs.onmessage = ({ data }) => hear(data.path, data.record);
}

/** Takes in what another browser tab has stored. A file of the disk matters only to the pages that have it open. */
function hear(path, record) {
  const own = records.get(path);
  if (!isDiskFile(path) || (own && record)) takeIn(path, record);
  // The other page has closed the file, but this one still needs the handle after a reload.
  else if (own) store(path, own.bytes);
}

/** Stores the bytes that have just been read from a file of the disk, and shows them to the editor. */
export function noteDiskFile(path, bytes, handle) {
  store(path, bytes, handle);
  takeIn(path, records.get(path));
}

/** With no bytes, the file is removed. */
export function store(path, bytes, handle = records.get(path)?.handle) {
  const record = bytes && { bytes, seconds: Date.now() / 1000, handle };
  if (record) records.set(path, record);
  else records.delete(path);
  if (!isRecoveryCopy(path) && !isClosing(path, record)) otherTabs.postMessage({ path, record });
  if (isRecoveryCopy(path) && navigator.locks) claim(path);
  pending.set(path, record);
  queueMicrotask(flush);
}

/** One transaction at a time. What fails is tried again with the next change. */
async function flush() {
  if (flushing.size > 0 || pending.size === 0) return;
  flushing = pending;
  pending = new Map();
  try {
    if (!database) await connect();
    const transaction = database.transaction(STORE, "readwrite");
    const files = transaction.objectStore(STORE);
    flushing.forEach((record, path) => (record ? files.put(record, path) : files.delete(path)));
    transaction.commit();
    await outcome(transaction);
    flushing.forEach((record, path) => isClosing(path, record) && otherTabs.postMessage({ path }));
    isFailing = false;
    queueMicrotask(flush);
  } catch (error) {
    pending = new Map([...flushing, ...pending]);
    if (database && error?.name === "InvalidStateError") reconnect();
    else fail(error);
  }
  flushing = new Map();
}
