// The library. Whatever is exported here is kept in every later release.
export { type Bot, playOut } from "./core/bot.ts";
export { type Game, type Parts, type Standing, TICKS_PER_SECOND } from "./core/game.ts";
export { InputError } from "./core/input-error.ts";
export { verifyReplay } from "./core/playback.ts";
export { type Replay, readReplay, recordReplay } from "./core/replay.ts";
export { Run, type Snapshot } from "./core/run.ts";
export { type GameId, gameIds, loadGame } from "./games/index.ts";
