import { TICKS_PER_SECOND } from "../core/game.ts";

/** Game time as minutes and seconds: "1:07". */
export function formatTime(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** A gain or a loss, with its sign: "+200", "−100". */
export function formatChange(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}
