// Two corrections to how eframe draws. Each has a test in tests/web/smoke.py that fails without it.

// eframe asks for every animation frame, even with nothing to draw, which wakes the page 60 times a second.
// While the page rests, those requests are held back.

const AWAKE_MS = 1000;
/** After these eframe may have something to draw, and tells nobody. */
const EVENTS = `keydown keyup input compositionend copy cut paste pointerdown pointermove pointerup pointercancel
  pointerleave wheel gesturechange dragover dragleave drop focus blur visibilitychange pageshow resize`.split(/\s+/);
const request = requestAnimationFrame.bind(window);
const cancel = cancelAnimationFrame.bind(window);
/** The frames that are held back, by ids below zero. */
const held = new Map();
let lastId = 0;
let awakeUntil = 0;
let timer;

function release(id) {
  const callback = held.get(id);
  if (held.delete(id)) callback(performance.now());
}

export function wake() {
  awakeUntil = performance.now() + AWAKE_MS;
  for (const id of held.keys()) request(() => release(id));
}

/** Wakes the page after this time, in place of any time that was set before. With no time, only an event wakes the page. */
export function wakeAfter(seconds) {
  clearTimeout(timer);
  if (seconds !== undefined) timer = setTimeout(wake, 1000 * seconds);
}

window.requestAnimationFrame = (callback) => {
  if (performance.now() < awakeUntil) return request(callback);
  held.set(--lastId, callback);
  return lastId;
};
window.cancelAnimationFrame = (id) => held.delete(id) || cancel(id);

for (const kind of EVENTS) addEventListener(kind, wake, { capture: true, passive: true });
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", wake);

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
