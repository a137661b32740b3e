import type { ContentfulStatusCode } from "hono/utils/http-status";

/** A request that the server will not carry out. It is answered as `{error: message}`. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly status: ContentfulStatusCode;
  /** Set if the same request may succeed later. */
  readonly retrySeconds: number | undefined;

  constructor(status: ContentfulStatusCode, message: string, retrySeconds?: number) {
    super(message);
    this.status = status;
    this.retrySeconds = retrySeconds;
  }
}
