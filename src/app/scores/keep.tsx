import type { VNode } from "preact";
import type { Run } from "../../core/run.ts";
import { OBSTACLES, whyUnranked } from "../../scores/ranking.ts";
import type { Billing } from "../play/billing.ts";

interface Props {
  run: Run;
  billing: Billing;
  params: URLSearchParams;
  /** In the bar beside a frozen field: one "Save score" button, and nothing opens by itself. */
  quietly?: boolean;
}

/** What can be kept of a finished run. */
export default function Keep({ run, quietly }: Props): VNode | null {
  const obstacle = whyUnranked(run, 0);
  return obstacle && !quietly ? <p>This run does not rank: {OBSTACLES[obstacle]}.</p> : null;
}
