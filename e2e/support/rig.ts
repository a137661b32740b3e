/** Runs in the page before the app: the test decides when frames happen, and holds the gamepads. */
export function installRig(): void {
  let now = 0;
  let handle = 0;
  const waiting = new Map<number, FrameRequestCallback>();
  window.requestAnimationFrame = (callback) => {
    waiting.set(++handle, callback);
    return handle;
  };
  window.cancelAnimationFrame = (cancelled) => waiting.delete(cancelled);
  const pads = [null, null];
  navigator.getGamepads = () => pads;

  async function frame(seconds: number): Promise<void> {
    now += seconds * 1000;
    const due = [...waiting.values()];
    waiting.clear();
    for (const callback of due) callback(now);
    // Lets Preact render what the frame changed.
    await new Promise((resolve) => {
      const channel = new MessageChannel();
      channel.port1.onmessage = resolve;
      channel.port2.postMessage(null);
    });
  }
  Object.assign(window, { rig: { pads, frame } });
}
