import { useSignal } from "@preact/signals";
import { Trophy } from "lucide";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Run } from "../../core/run.ts";
import { Button } from "../../stage/widgets/button.tsx";
import { Dialog } from "../../stage/widgets/dialog.tsx";
import type { Billing } from "../play/billing.ts";
import { contestsOf } from "./contests.ts";
import { Keepsakes } from "./keepsakes.tsx";
import { keepIfBest } from "./personal.ts";
import { Remarks } from "./remarks.tsx";
import { formatScore, peopleIn } from "./seats.ts";
import { Turns } from "./turns.ts";
import "./keep.css";

interface Props {
  run: Run;
  billing: Billing;
  params: URLSearchParams;
  /** In the bar beside a frozen field: one "Save score" button, and nothing opens by itself. */
  quietly?: boolean;
}

/** What can be kept of a finished run: a place on the tables, its replay, a link. */
export default function Keep({ run, billing, params, quietly = false }: Props): VNode {
  const asked = useSignal(false);
  const turns = useMemo(() => new Turns(run, contestsOf(run, params)), []);
  useLayoutEffect(() => {
    void keepIfBest(run, turns.contests);
    void turns.begin();
  }, []);

  // A game that is long enough to be saved half way is not one to rush back into.
  const insists = quietly || peopleIn(run).length > 1 || !!billing.view.resumes;
  const keepsakes = (
    <Keepsakes billing={billing} turns={turns} insists={insists}>
      <Remarks run={run} card={billing.card} params={params} />
    </Keepsakes>
  );
  if (!quietly) return keepsakes;

  const ask = (wanted: boolean) => (): void => {
    asked.value = wanted;
  };
  return (
    <>
      <Button icon={Trophy} onPress={ask(true)}>
        {turns.saved.value ? "Saved" : "Save score"}
      </Button>
      {asked.value && (
        <Dialog title={`Score ${formatScore(billing.card, run.score)}`} onClose={ask(false)}>
          {keepsakes}
        </Dialog>
      )}
    </>
  );
}
