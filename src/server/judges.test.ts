import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder } from "../cli/carom.testing.ts";
import { Judges } from "./judges.ts";

/** Judges whose thread never finishes with an empty body, and passes any other. */
function judgesWith(limits) {
  const script = join(scratchFolder(), "judge.mjs");
  writeFileSync(script, "export default (body) => { while (!body.length); return { rank: 'ok' } }");
  const judges = new Judges({ script, threads: 1, ...limits });
  onTestFinished(() => judges.close());
  return (bytes: number) => judges.judge(new Uint8Array(bytes)).catch((refusal) => refusal);
}

test.each([{ maxPosts: 2 }, { maxBytes: 25 }])(
  "a queue full by %o says to retry",
  async (limit) => {
    const judge = judgesWith(limit);
    expect(await Promise.all([judge(10), judge(10), judge(10)])).toMatchObject([
      { rank: "ok" },
      { rank: "ok" },
      { status: 503, retrySeconds: 2 },
    ]);
    expect(await judge(10)).toEqual({ rank: "ok" });
  },
);

test("an endless run is cut off, and the wait does not count against the next", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const judge = judgesWith({});
  await judge(1);
  const verdicts = Promise.all([judge(0), judge(1)]);
  vi.advanceTimersByTime(10_000);
  expect(await verdicts).toMatchObject([
    { status: 422, message: expect.stringContaining("limit of 10 s") },
    { rank: "ok" },
  ]);
});
