import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

/** Starts the built `carom serve` on loopback, on a free port unless the flags name one. */
export function startServer(data: string, ...flags: string[]) {
  return startServerOf("dist/node/cli.js", data, ...flags);
}

export async function startServerOf(carom: string, data: string, ...flags: string[]) {
  const command = [carom, "serve", "--port", "0", "--no-open", "--data", data, ...flags];
  const child = spawn(process.execPath, command, { stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  for await (const line of createInterface(child.stdout)) {
    const url = /http:\S+/.exec(line)?.[0];
    if (!url) continue;
    child.stdout.resume();
    const stop = async () => {
      child.kill();
      await exited;
    };
    return { url, stop };
  }
  throw new Error("carom serve stopped before it printed its address");
}
