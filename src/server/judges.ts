import { availableParallelism } from "node:os";
import Tinypool from "tinypool";
import { clamp } from "../core/maths.ts";
import type { Verified } from "../scores/store.ts";
import type { Verdict } from "./judge.thread.ts";
import { Refusal } from "./refusal.ts";

const DEFAULTS = {
  /** The built `judge.thread.ts`. */
  script: new URL("judge.js", import.meta.url).href,
  threads: clamp(availableParallelism(), 2, 4),
  maxPosts: 512,
  maxBytes: 128 * 1024 * 1024,
  secondsEach: 10,
};
const MAX_HEAP_MB = 512;

/** Threads that play submissions again, behind a bounded queue. */
export class Judges {
  readonly #limits: typeof DEFAULTS;
  readonly #pool: Tinypool;
  /** The queue is ours and not the pool's, so that time spent in it is not held against a run. */
  readonly #waiting: (() => void)[] = [];
  #posts = 0;
  #bytes = 0;

  constructor(limits: Partial<typeof DEFAULTS> = {}) {
    this.#limits = { ...DEFAULTS, ...limits };
    this.#pool = new Tinypool({
      filename: this.#limits.script,
      minThreads: 1,
      maxThreads: this.#limits.threads,
      idleTimeout: 60_000,
      resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
    });
  }

  async judge(body: Uint8Array): Promise<Verified> {
    const { threads, maxPosts, maxBytes } = this.#limits;
    if (this.#posts >= maxPosts || this.#bytes + body.length > maxBytes) {
      throw new Refusal(503, "The server is busy checking other scores. Try again shortly.", 2);
    }
    this.#posts++;
    this.#bytes += body.length;
    try {
      if (this.#posts > threads) await new Promise<void>((start) => this.#waiting.push(start));
      const verdict = await this.#timed(body);
      if ("refusal" in verdict) throw new Refusal(verdict.status, verdict.refusal);
      return verdict;
    } finally {
      this.#posts--;
      this.#bytes -= body.length;
      this.#waiting.shift()?.();
    }
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }

  /** Aborting ends the thread, wherever it has got to, and the pool starts another. */
  async #timed(body: Uint8Array): Promise<Verdict> {
    const { secondsEach } = this.#limits;
    const overtime = new AbortController();
    const timer = setTimeout(() => overtime.abort(), secondsEach * 1000);
    try {
      return await this.#pool.run(body, { signal: overtime.signal });
    } catch (error) {
      if (!overtime.signal.aborted) throw error;
      throw new Refusal(422, `This run took over the limit of ${secondsEach} s to play again.`);
    } finally {
      clearTimeout(timer);
    }
  }
}
