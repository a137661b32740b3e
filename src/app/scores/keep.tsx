import { useSignal } from "@preact/signals";
import { RotateCcw, Trophy } from "lucide";
import type { VNode } from "preact";
import { Button } from "../../stage/widgets/button.tsx";
import { Dialog } from "../../stage/widgets/dialog.tsx";
import type { Billing } from "../play/billing.ts";
import { Keepsakes } from "./keepsakes.tsx";
import { Remarks } from "./remarks.tsx";
import { formatScore } from "./seats.ts";
import type { Turns } from "./turns.ts";
import "./keep.css";

interface Props {
  turns: Turns;
  billing: Billing;
  params: URLSearchParams;
  /** In the bar beside a frozen field: one "Save score" button, and nothing opens by itself. */
  quietly?: { retry(): void };
}

/** What can be kept of a finished run: a place on the tables, its replay, a link. */
export function Keep({ turns, billing, params, quietly }: Props): VNode {
  const asked = useSignal(false);
  const { run } = turns;
  const keepsakes = (
    <Keepsakes billing={billing} turns={turns}>
      <Remarks run={run} card={billing.card} params={params} />
    </Keepsakes>
  );
  if (!quietly) return keepsakes;

  const ask = (wanted: boolean) => (): void => {
    asked.value = wanted;
  };
  const again = turns.now.value === "done" && (
    <Button tone="go" first icon={RotateCcw} onPress={quietly.retry}>
      Play again
    </Button>
  );
  return (
    <>
      <Button icon={Trophy} onPress={ask(true)}>
        {turns.saved.value ? "Saved" : "Save score"}
      </Button>
      {asked.value && (
        <Dialog
          title={`Score ${formatScore(billing.card, run.score)}`}
          buttons={again}
          onClose={ask(false)}
        >
          {keepsakes}
        </Dialog>
      )}
    </>
  );
}
