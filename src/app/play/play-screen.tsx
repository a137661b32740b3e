import { useSignal } from "@preact/signals";
import { House } from "lucide";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Run } from "../../core/run.ts";
import type { Session } from "../../stage/session.ts";
import type { Production } from "../../stage/show.ts";
import { Arena } from "../../stage/widgets/arena.tsx";
import { Button } from "../../stage/widgets/button.tsx";
import { Loaded, lazy } from "../../stage/widgets/loaded.tsx";
import type { Address } from "../address.ts";
import { bestReplay } from "../progress.ts";
import { type Billing, liveSession, loadBilling } from "./billing.ts";
import { PauseMenu, Tools } from "./controls.tsx";
import { useEnding } from "./ending.ts";
import { runAgain, runFromLink, seated } from "./opening.ts";
import { QuietResults, Results } from "./results.tsx";
import { keepSaving, savedRun } from "./saved-game.ts";
import { type Sheet, Sheets } from "./sheets.tsx";
import "./play.css";

const Inspector = lazy(() => import("../../stage/inspector/inspector.tsx"));

interface Turn {
  readonly session: Session;
  readonly arranged: boolean;
}

export default function PlayScreen({ page, params }: Address): VNode {
  const load = async (): Promise<{ billing: Billing; first: Turn }> => {
    const billing = await loadBilling(page);
    const resumed = billing.view.resumes ? await savedRun(billing.game, params) : undefined;
    const session = await liveSession(billing, resumed ?? (await runFromLink(billing, params)));
    return { billing, first: { session, arranged: resumed !== undefined || session.watching } };
  };
  return <Loaded load={load}>{(loaded) => <Runs {...loaded} params={params} />}</Loaded>;
}

/** One run after another of the same game. */
function Runs({
  billing,
  first,
  params,
}: {
  billing: Billing;
  first: Turn;
  params: URLSearchParams;
}): VNode {
  const [turn, setTurn] = useState(first);
  const begin = async (run: Run): Promise<void> =>
    setTurn({ session: await liveSession(billing, run), arranged: true });
  return <Play key={turn} {...turn} billing={billing} params={params} begin={begin} />;
}

interface Props extends Turn {
  billing: Billing;
  params: URLSearchParams;
  begin(run: Run): void;
}

function Play({ session, arranged, billing, params, begin }: Props): VNode {
  const { game, card, view } = billing;
  const { run } = session;
  const sheet = useSignal<Sheet | undefined>(undefined);
  const inspecting = useSignal(false);
  const ending = useEnding(session, view);
  const quiet = view.endsQuietly?.(run.world) ?? false;

  const retry = (): void => begin(runAgain(run, params));
  const open = (wanted: Sheet): void => {
    if (!session.waiting) session.paused = true;
    sheet.value = wanted;
  };
  const production = useMemo(
    (): Production => ({
      view,
      session,
      host: {
        arranged,
        start: (wish, players = []) => begin(seated(new Run(game, wish), players)),
        show: open,
        best: () => bestReplay(run),
      },
      press(press) {
        if (session.ended) ending.press(press);
        if (session.ended && quiet) return;
        if (press.action === "retry") retry();
        if (press.action === "inspect") inspecting.value = !inspecting.value;
      },
    }),
    [],
  );
  useLayoutEffect(
    () => (view.resumes && !session.watching ? keepSaving(session, params) : undefined),
    [],
  );

  const result = { billing, params, ending, retry };
  return (
    <Arena
      production={production}
      title={card.title}
      exit={<Button tone="quiet" icon={House} label="All games" href="#/" />}
      tools={(show) =>
        quiet && ending.progress.value ? (
          <QuietResults {...result} show={show} />
        ) : (
          <Tools show={show} open={open} />
        )
      }
    >
      {(show) => (
        <>
          {inspecting.value && <Inspector show={show} view={view} />}
          <PauseMenu show={show} open={open} folded={inspecting.value} />
          {!quiet && ending.progress.value && <Results {...result} show={show} />}
          <Sheets sheet={sheet} billing={billing} run={run} />
        </>
      )}
    </Arena>
  );
}
