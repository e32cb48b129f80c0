// Gets the compiled editor, and then one piece of work after another.

// The build puts the editor's bindings in place of this import, so that a worker is one file.
import { initSync, report_panics, run_work } from "./mazewright.js";

let isReady = false;

globalThis.host = {
  panicked: (failure) => postMessage({ failure }),
  progress: (progress) => postMessage({ progress }),
  store: (path, bytes) => postMessage({ path, bytes }),
};

onmessage = ({ data }) => {
  try {
    if (!isReady) {
      initSync({ module: data });
      isReady = true;
      return report_panics();
    }
    const answer = run_work(data);
    postMessage({ answer }, [answer.buffer]);
  } catch (error) {
    postMessage({ failure: error.message });
  }
};
