// Loads the editor, and is the `host` that src/ui/web/host.rs describes.

import * as files from "./files.js";
import * as frames from "./frames.js";
import * as input from "./input.js";
import init, * as editor from "./mazewright.js";
import * as storage from "./storage.js";
import * as workers from "./workers.js";

const canvas = document.querySelector("canvas");
const notice = document.querySelector("#notice");
const progress = notice.querySelector("progress");
const reload = notice.querySelector("button");
let hasUnsavedWork = false;
let hasStopped = false;

/** The fragment of an address if that is a link, and else nothing. */
const linkIn = (address) => address.match(/#(maze|layout)(=|%3D).*/i)?.[0] ?? "";

/** Covers the page with words. Only the first cause is told, since the others follow from it. */
function stop(words) {
  if (hasStopped) return;
  hasStopped = true;
  notice.querySelector("p").textContent = words;
  progress.hidden = true;
  notice.hidden = reload.hidden = false;
}

function stopAfterFault(what) {
  const work = storage.hasFailed() ? "Unsaved work could not be kept." : "Reload, and your tabs come back.";
  stop(`${what} ${work}`);
}

/** Once the level is in a tab of the editor, a reload must not open it again. */
function forgetLink() {
  if (linkIn(location.href)) history.replaceState(null, "", location.pathname + location.search);
}

let linkIsShown = false;

globalThis.host = {
  ...files,
  ...input,
  ...workers,
  store: storage.store,
  wake: frames.wake,
  wakeAfter: frames.wakeAfter,
  panicked: (cause) => stopAfterFault(`Mazewright stopped through a fault of its own (${cause}).`),
  seconds: () => (performance.timeOrigin + performance.now()) / 1000,
  setTitle: (title) => (document.title = title),
  frameDrawn(isUnsaved, showsOnlyGame) {
    hasUnsavedWork = isUnsaved;
    notice.hidden = !hasStopped;
    // A level that was only played has no recovery copy, so its link stays until there is work.
    linkIsShown ||= showsOnlyGame;
    if (!showsOnlyGame && (isUnsaved || !linkIsShown)) forgetLink();
    frames.wake();
  },
};

async function compile() {
  const response = await fetch(new URL("mazewright_bg.wasm", import.meta.url));
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, stream) {
      progress.value += chunk.length;
      stream.enqueue(chunk);
    },
  });
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
}

async function start() {
  if (!globalThis.WebAssembly) return stop("It needs WebAssembly, which this browser lacks or has turned off.");
  // The canvas keeps the first context that it gives, which is then the editor's.
  if (!canvas.getContext("webgl2") && !canvas.getContext("webgl")) {
    return stop("It needs WebGL, which this browser lacks or has turned off.");
  }
  const module = await compile();
  await init({ module_or_path: module });
  editor.report_panics();
  await workers.prepare(module);
  await storage.restore();
  await editor.start(canvas, location.href.split("#")[0], linkIn(location.href));
  frames.wake();
  canvas.focus();
  input.listen();
  files.listenForDrops();
  addEventListener("hashchange", ({ newURL }) => linkIn(newURL) && editor.paste(linkIn(newURL)));
}

reload.addEventListener("click", () => location.reload());
canvas.addEventListener("webglcontextlost", () => stopAfterFault("The browser took away its graphics."));
addEventListener("beforeunload", (event) => {
  if ((hasUnsavedWork || storage.hasUnkeptMazes()) && !hasStopped) event.preventDefault();
});
start().catch((error) => stop(`It could not be loaded: ${error.message ?? error}.`));
