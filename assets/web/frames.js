// Two corrections to how eframe draws.

// eframe asks for every animation frame, even with nothing to draw. At rest it gets two a second.

const AWAKE_MS = 1000;
const RESTING_FRAME_MS = 500;
const request = requestAnimationFrame.bind(window);
const cancel = cancelAnimationFrame.bind(window);
/** The frames that are held back, by ids below zero. */
const held = new Map();
let lastId = 0;
let awakeUntil = 0;

function release(id) {
  const callback = held.get(id);
  if (held.delete(id)) callback(performance.now());
}

export function wake() {
  awakeUntil = performance.now() + AWAKE_MS;
  for (const id of held.keys()) request(() => release(id));
}

window.requestAnimationFrame = (callback) => {
  if (performance.now() < awakeUntil) return request(callback);
  const id = --lastId;
  held.set(id, callback);
  setTimeout(() => release(id), RESTING_FRAME_MS);
  return id;
};
window.cancelAnimationFrame = (id) => held.delete(id) || cancel(id);

for (const kind of ["keydown", "keyup", "input", "paste", "pointerdown", "pointermove", "wheel", "focus"]) {
  addEventListener(kind, wake, { capture: true, passive: true });
}

// While a browser imitates a phone it reports the canvas's pixels unscaled, and all would be drawn too large.
const exactSize = Object.getOwnPropertyDescriptor(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
if (exactSize) {
  Object.defineProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize", {
    get() {
      const exact = exactSize.get.call(this);
      const { width, height } = this.contentRect;
      const scaled = Object.create(ResizeObserverSize.prototype, {
        inlineSize: { value: width * devicePixelRatio },
        blockSize: { value: height * devicePixelRatio },
      });
      return Math.abs(exact[0].inlineSize - scaled.inlineSize) < 2 ? exact : [scaled];
    },
  });
}
