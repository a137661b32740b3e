import { doJob, type Jobs } from "./jobs.ts";

addEventListener("message", ({ data, ports }: MessageEvent<[keyof Jobs, unknown[]]>) => {
  ports[0]?.postMessage(doJob(...data));
});
