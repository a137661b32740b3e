import { defineConfig } from "vite";

/** The web app: static files that work from any path of any host. */
export default defineConfig({
  root: "src/app",
  base: "./",
  worker: { format: "es" },
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    manifest: true,
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 700,
    reportCompressedSize: false,
  },
});
