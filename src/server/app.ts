import { type Context, Hono } from "hono";
import { InputError, quoted } from "../core/input-error.ts";
import { api, type Services } from "./api.ts";
import { knownHostsOnly, strictHeaders } from "./guards.ts";
import { Refusal } from "./refusal.ts";
import { site } from "./site.ts";

/** Every route: the API, and the web build in `siteFolder`. */
export function createApp(services: Services, siteFolder: string, hosts: readonly string[]): Hono {
  const app = new Hono()
    .use(strictHeaders, knownHostsOnly(hosts))
    .route("/api", api(services))
    .get("*", site(siteFolder));
  return app.onError(answerError).notFound((context) => {
    const { method, path } = context.req;
    const routes = app.routes.filter((route) => route.path === path);
    const allowed = [...new Set(routes.map((route) => route.method))].join(", ");
    if (!allowed) return context.json({ error: `There is nothing at ${quoted(path)}.` }, 404);
    return context.json({ error: `${path} takes ${allowed}, not ${method}.` }, 405, {
      Allow: allowed,
    });
  });
}

function answerError(error: Error, context: Context): Response {
  if (error instanceof Refusal) {
    if (error.retrySeconds) context.header("Retry-After", String(error.retrySeconds));
    return context.json({ error: error.message }, error.status);
  }
  if (error instanceof InputError) return context.json({ error: error.message }, 400);
  // A caller that hangs up in mid-post is no fault of the server's.
  if (!context.req.raw.signal.aborted) console.error(error);
  return context.json({ error: "The server met a fault, and has logged it." }, 500);
}
