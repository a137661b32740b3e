import { readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { defineConfig } from "vite";
import manifest from "./package.json" with { type: "json" };

const sources = readdirSync("src", { recursive: true, encoding: "utf8" }).map((path) =>
  join("src", path),
);
/** A game's `library.ts` is `carom/GAME`. `NAME.thread.ts` is a worker thread's `NAME.js`. */
const entries = [
  ...sources
    .filter((path) => basename(path) === "library.ts")
    .map((path) => [basename(dirname(path)), path]),
  ...sources
    .filter((path) => path.endsWith(".thread.ts"))
    .map((path) => [basename(path, ".thread.ts"), path]),
];

/** The command and the library, in one flat folder. Only `dependencies` stay outside the bundle. */
export default defineConfig({
  ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
  build: {
    ssr: true,
    target: "node20",
    outDir: "dist/node",
    rolldownOptions: {
      input: { cli: "src/cli/main.ts", index: "src/index.ts", ...Object.fromEntries(entries) },
      output: { chunkFileNames: "[name]-[hash].js" },
    },
  },
});
