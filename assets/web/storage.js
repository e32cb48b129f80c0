// Keeps the editor's files in IndexedDB, as {bytes, seconds} by path. Later releases must read them.

import * as editor from "./mazewright.js";

const STORE = "files";
// Sites that share an origin each have their own.
const NAME = `mazewright ${new URL(".", location.href).pathname}`;
const otherTabs = new BroadcastChannel(NAME);
/** What is still to be written: a record for each path, or undefined to remove it. */
let pending = new Map();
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

export async function restore() {
  try {
    const opening = indexedDB.open(NAME);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    database = await outcome(opening);
    const files = database.transaction(STORE).objectStore(STORE);
    const [paths, records] = await Promise.all([outcome(files.getAllKeys()), outcome(files.getAll())]);
    if (navigator.locks) paths.filter(isRecoveryCopy).forEach(claim);
    for (const [index, { bytes, seconds }] of records.entries()) {
      let path = paths[index];
      if (isRecoveryCopy(path) && !navigator.locks) {
        // Plain HTTP has no locks. Under a new name the copy is safe from a tab that may still have it.
        store(path, undefined);
        path = path.replace(/[^/]*(?=\.\w+$)/, crypto.getRandomValues(new BigUint64Array(1))[0]);
        store(path, bytes);
      } else if (isRecoveryCopy(path) && !(await claim(path))) {
        continue;
      }
      editor.restore_file(path, bytes, seconds);
    }
  } catch (error) {
    fail(error);
  }
  otherTabs.onmessage = ({ data }) => editor.restore_file(data.path, data.bytes, data.seconds);
}

export function store(path, bytes) {
  const record = bytes && { bytes, seconds: Date.now() / 1000 };
  if (record && !isRecoveryCopy(path)) otherTabs.postMessage({ path, ...record });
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
    const transaction = database.transaction(STORE, "readwrite");
    const files = transaction.objectStore(STORE);
    changes.forEach((record, path) => (record ? files.put(record, path) : files.delete(path)));
    transaction.commit();
    await outcome(transaction);
    isFailing = false;
    queueMicrotask(flush);
  } catch (error) {
    pending = new Map([...changes, ...pending]);
    fail(error);
  }
  isFlushing = false;
}
