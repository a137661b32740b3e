import type { VNode } from "preact";
import { at } from "../../core/data.ts";
import type { Run } from "../../core/run.ts";
import { OBSTACLES, whyUnranked } from "../../scores/ranking.ts";
import type { Card } from "../../stage/view.ts";
import { formatScore, ownSeat } from "../seats.ts";

/** Players never meet the word "options": they chose a short round, a level or a size. */
const REASONS = { ...OBSTACLES, options: "only a whole game, set up as usual, does" };

interface Props {
  run: Run;
  card: Card;
  params: URLSearchParams;
}

/** Whether the score in a "Beat this" link was beaten, and why the run does not rank, if so. */
export function Remarks({ run, card, params }: Props): VNode | null {
  const seat = ownSeat(run);
  if (seat === undefined) return null;
  const obstacle = whyUnranked(run, seat);
  const target = Number.parseFloat(params.get("beat") ?? "");
  const { score } = at(run.standings(), seat);
  const better = run.game.better === "higher" ? score > target : score < target;
  const shown = formatScore(card, target);
  return (
    <>
      {Number.isFinite(target) && (
        <p class="target">
          {better && obstacle !== "quit" ? `You beat ${shown}!` : `The score to beat is ${shown}.`}
        </p>
      )}
      {obstacle && <p>This run does not rank: {REASONS[obstacle]}.</p>}
    </>
  );
}
