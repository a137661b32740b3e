import fc from "fast-check";

// Property tests try the same cases on every run. Set CAROM_TEST_SEED to explore others.
fc.configureGlobal({ seed: Number(process.env.CAROM_TEST_SEED ?? 1) });
