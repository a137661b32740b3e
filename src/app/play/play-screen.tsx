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
import { toast } from "../../stage/widgets/notices.tsx";
import type { Address } from "../address.ts";
import { bestReplay } from "../scores/personal.ts";
import { type Billing, liveSession, loadBilling } from "./billing.ts";
import { PauseMenu, Tools } from "./controls.tsx";
import { useEnding } from "./ending.ts";
import { runAgain, runFromLink, seated } from "./opening.ts";
import { QuietResults, Results } from "./results.tsx";
import { SavedGame } from "./saved-game.ts";
import { type Sheet, Sheets } from "./sheets.tsx";
import "./play.css";

const Inspector = lazy(() => import("../../stage/inspector/inspector.tsx"));

interface Turn {
  readonly session: Session;
  readonly arranged: boolean;
}

/** What stays the same from one run to the next. */
interface Visit {
  readonly billing: Billing;
  readonly params: URLSearchParams;
  readonly saved: SavedGame | undefined;
}

export default function PlayScreen({ page, params }: Address): VNode {
  const load = async (): Promise<{ visit: Visit; first: Turn }> => {
    const billing = await loadBilling(page);
    const saved = billing.view.resumes ? new SavedGame(billing.game, params) : undefined;
    const visit = { billing, params, saved };
    return { visit, first: await openingTurn(visit) };
  };
  return <Loaded load={load}>{(loaded) => <Runs {...loaded} />}</Loaded>;
}

/** The saved round, or else the run that the address asks for. */
async function openingTurn({ billing, params, saved }: Visit): Promise<Turn> {
  const resumed = await saved?.load();
  const session = await liveSession(billing, resumed ?? (await runFromLink(billing, params)));
  return { session, arranged: resumed !== undefined || session.watching };
}

/** One run after another of the same game. */
function Runs({ visit, first }: { visit: Visit; first: Turn }): VNode {
  const [turn, setTurn] = useState(first);
  const begin = async (run: Run): Promise<void> =>
    setTurn({ session: await liveSession(visit.billing, run), arranged: true });
  const catchUp = async (): Promise<void> => {
    setTurn(await openingTurn(visit));
    toast("This round went on in another tab, so this one has caught up.");
  };
  return <Play key={turn} {...turn} {...visit} begin={begin} catchUp={catchUp} />;
}

interface Props extends Turn, Visit {
  begin(run: Run): void;
  catchUp(): void;
}

function Play({ session, arranged, billing, params, saved, begin, catchUp }: Props): VNode {
  const { game, card, view } = billing;
  const { run } = session;
  const sheet = useSignal<Sheet | undefined>(undefined);
  const inspecting = useSignal(false);
  const ending = useEnding(session, view, params);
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
        const frozen = session.ended && quiet;
        if (press.action === "retry" && !frozen && !ending.outcome.value?.turns.busy) retry();
        if (press.action === "inspect") inspecting.value = !inspecting.value && !frozen;
      },
    }),
    [],
  );
  useLayoutEffect(() => {
    const signed = (): boolean => ending.outcome.value?.turns.now.value === "done";
    return session.watching
      ? undefined
      : saved?.follow({ session, arranged, signed, overtaken: catchUp });
  }, []);

  const outcome = ending.outcome.value;
  const result = outcome && { billing, params, outcome, pressed: ending.pressed, retry };
  return (
    <Arena
      production={production}
      title={card.title}
      exit={<Button tone="quiet" icon={House} label="All games" href="#/" />}
      tools={(show) =>
        quiet && result ? (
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
          {!quiet && result && <Results {...result} show={show} />}
          <Sheets sheet={sheet} billing={billing} run={run} />
        </>
      )}
    </Arena>
  );
}
