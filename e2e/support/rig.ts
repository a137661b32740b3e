/** Runs in the page before the app: the test decides when frames happen, and holds the gamepads. */
export function installRig() {
  let now = 0;
  let waiting = [];
  let handle = 0;
  window.requestAnimationFrame = (callback) => {
    waiting.push({ callback, handle: ++handle });
    return handle;
  };
  window.cancelAnimationFrame = (cancelled) => {
    waiting = waiting.filter((request) => request.handle !== cancelled);
  };
  const pads = [null, null];
  navigator.getGamepads = () => pads;
  window.rig = {
    pads,
    async frame(seconds) {
      now += seconds * 1000;
      for (const { callback } of waiting.splice(0)) callback(now);
      // Lets Preact render what the frame changed.
      await new Promise((resolve) => {
        const channel = new MessageChannel();
        channel.port1.onmessage = resolve;
        channel.port2.postMessage(null);
      });
    },
  };
}
