// A pool of workers, each of which runs one job at a time.

import * as editor from "./mazewright.js";

/** More than the cores of a small machine, so that a command never waits for the ratings. */
const MOST_WORKERS = Math.min(8, Math.max(4, navigator.hardwareConcurrency ?? 0));
/** A cancelled job has this long to end by itself, which saves starting another worker. */
const GRACE_MS = 150;
const waiting = new Map();
/** By worker: its job, or undefined while it is idle. */
const jobs = new Map();
let module;
let lastId = 0;

/** The address of the worker's script in memory, so that no worker needs the server. */
let script;

export async function prepare(compiled) {
  module = compiled;
  const response = await fetch(new URL("worker.js", import.meta.url));
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  script = URL.createObjectURL(new Blob([await response.text()], { type: "text/javascript" }));
}

function end(worker) {
  worker.terminate();
  jobs.delete(worker);
}

function receive(worker, { progress, path, bytes, answer, failure }) {
  const job = jobs.get(worker);
  if (failure !== undefined) end(worker);
  else if (answer && job) jobs.set(worker, undefined);

  if (job && !job.isCancelled) {
    if (failure !== undefined) editor.job_failed(job.id, failure);
    else if (answer) editor.job_ended(job.id, answer);
    else if (path) editor.job_wrote(job.id, path, bytes);
    else editor.job_progressed(job.id, progress);
  }
  dispatch();
}

function spawn() {
  const worker = new Worker(script, { type: "module" });
  worker.onmessage = ({ data }) => receive(worker, data);
  worker.onerror = (event) => {
    event.preventDefault();
    receive(worker, { failure: event.message ?? "a worker could not be started" });
  };
  worker.postMessage(module);
  return worker;
}

function dispatch() {
  for (const [id, message] of waiting) {
    const idle = [...jobs.keys()].find((worker) => !jobs.get(worker));
    if (!idle && jobs.size >= MOST_WORKERS) return;
    waiting.delete(id);
    try {
      const worker = idle ?? spawn();
      jobs.set(worker, { id });
      worker.postMessage(message, [message.buffer]);
    } catch (error) {
      editor.job_failed(id, error.message);
    }
  }
}

export function startJob(message) {
  waiting.set(++lastId, message);
  queueMicrotask(dispatch);
  return lastId;
}

export function cancelJob(id) {
  waiting.delete(id);
  const [worker, job] = [...jobs].find(([, job]) => job?.id === id) ?? [];
  if (!job) return;
  job.isCancelled = true;
  setTimeout(() => {
    if (jobs.get(worker) === job) end(worker);
    dispatch();
  }, GRACE_MS);
}
