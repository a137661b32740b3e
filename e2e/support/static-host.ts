import { once } from "node:events";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";

/** Serves a folder under a sub-path on loopback, as a plain static host would. */
export async function startStaticHost(root = "dist/web") {
  const base = "/some/school/arcade";
  const files = serveStatic({ root, rewriteRequestPath: (path) => path.slice(base.length) });
  const server = serve({
    fetch: new Hono().use(`${base}/*`, files).fetch,
    hostname: "127.0.0.1",
    port: 0,
  });
  await once(server, "listening");
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${server.address().port}${base}/`, stop };
}
