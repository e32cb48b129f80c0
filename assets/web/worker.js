// Gets the compiled editor, and then one piece of work after another.

import init, { report_panics, run_work } from "./mazewright.js";

let ready;

globalThis.host = {
  panicked: (failure) => postMessage({ failure }),
  progress: (progress) => postMessage({ progress }),
  store: (path, bytes) => postMessage({ path, bytes }),
};

onmessage = async ({ data }) => {
  try {
    if (!ready) return await (ready = init({ module_or_path: data }).then(report_panics));
    await ready;
    const answer = run_work(data);
    postMessage({ answer }, [answer.buffer]);
  } catch (error) {
    postMessage({ failure: error.message });
  }
};
