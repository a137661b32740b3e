import fc from "fast-check";

// Property tests try the same cases on every run. Set CAROM_TEST_SEED to explore others.
fc.configureGlobal({ seed: Number(process.env.CAROM_TEST_SEED ?? 1) });

/** How many cases a fuzzing test tries: few by default, or as many as CAROM_FUZZ_RUNS asks for. */
export function fuzzRuns(few: number) {
  return Number(process.env.CAROM_FUZZ_RUNS ?? few);
}
