import type { VNode } from "preact";
import type { Run } from "../../core/run.ts";
import { Dialog } from "../../stage/widgets/dialog.tsx";
import type { Billing } from "../play/billing.ts";

export default function HighScores({
  onClose,
}: {
  billing: Billing;
  run: Run;
  onClose(): void;
}): VNode {
  return <Dialog title="High Scores" onClose={onClose} />;
}
