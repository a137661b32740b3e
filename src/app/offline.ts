import { signal } from "@preact/signals";

/** Fetching every game's files waits until the first one is under way. */
const DELAY_MILLISECONDS = 3000;

/** Set when a newer Carom is ready. Calling it changes to that one; the menu offers it. */
export const update = signal<(() => void) | undefined>(undefined);

/** Keeps a copy of the whole app for play with no network. Plain http has no such thing. */
export function keepOffline(): void {
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  if (!workers || import.meta.env.DEV) return;
  const register = (): Promise<void> =>
    workers.register("./sw.js").then((registration) => watch(workers, registration));
  setTimeout(() => register().catch(() => {}), workers.controller ? 0 : DELAY_MILLISECONDS);
}

/** A new version waits, whole, beside the old one, so that a page never gets a mix of their files. */
function watch(workers: ServiceWorkerContainer, registration: ServiceWorkerRegistration): void {
  const offer = (): void => {
    if (!registration.waiting || !workers.controller) return;
    update.value = () => {
      // Another tab may have made the change already.
      if (!registration.waiting) location.reload();
      workers.addEventListener("controllerchange", () => location.reload());
      registration.waiting?.postMessage({ type: "SKIP_WAITING" });
    };
  };
  const follow = (): void => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", follow);
  follow();
  offer();
}
