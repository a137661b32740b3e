import { House } from "lucide";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Run } from "../../core/run.ts";
import type { Session } from "../../stage/session.ts";
import type { Production } from "../../stage/show.ts";
import { Arena } from "../../stage/widgets/arena.tsx";
import { Button } from "../../stage/widgets/button.tsx";
import { Loaded } from "../../stage/widgets/loaded.tsx";
import { toast } from "../../stage/widgets/notices.tsx";
import type { Address } from "../address.ts";
import { type Kit, liveSession, loadKit } from "../kit.ts";
import { useEnding } from "../results/ending.ts";
import { QuietResults } from "../results/quiet-results.tsx";
import { Results } from "../results/results.tsx";
import { bestReplay } from "../store/personal.ts";
import { SavedGame } from "../store/saved-game.ts";
import { PauseMenu, Tools } from "./controls.tsx";
import { runAgain, runFromLink, seated } from "./opening.ts";
import { SHEETS, type Sheet } from "./sheets.ts";
import "./play.css";

/** One run of a visit. */
interface Attempt {
  readonly session: Session;
  readonly arranged: boolean;
}

/** What stays the same from one run to the next. */
interface Visit {
  readonly kit: Kit;
  readonly params: URLSearchParams;
  readonly saved: SavedGame | undefined;
}

export default function PlayScreen({ page, params }: Address): VNode {
  const load = async (): Promise<{ visit: Visit; first: Attempt }> => {
    const kit = await loadKit(page);
    const saved = kit.view.resumes ? new SavedGame(kit.game, params) : undefined;
    const visit = { kit, params, saved };
    return { visit, first: await openingAttempt(visit) };
  };
  return <Loaded load={load}>{(loaded) => <Runs {...loaded} />}</Loaded>;
}

/** The saved round, or else the run that the address asks for. */
async function openingAttempt({ kit, params, saved }: Visit): Promise<Attempt> {
  const resumed = await saved?.load();
  const session = await liveSession(kit, resumed ?? (await runFromLink(kit, params)));
  return { session, arranged: resumed !== undefined || session.watching };
}

/** One run after another of the same game. */
function Runs({ visit, first }: { visit: Visit; first: Attempt }): VNode {
  const [attempt, setAttempt] = useState(first);
  const begin = async (run: Run): Promise<void> =>
    setAttempt({ session: await liveSession(visit.kit, run), arranged: true });
  const catchUp = async (): Promise<void> => {
    setAttempt(await openingAttempt(visit));
    toast("This round went on in another tab, so this one has caught up.");
  };
  return <Play key={attempt} {...attempt} {...visit} begin={begin} catchUp={catchUp} />;
}

interface Props extends Attempt, Visit {
  begin(run: Run): void;
  catchUp(): void;
}

function Play({ session, arranged, kit, params, saved, begin, catchUp }: Props): VNode {
  const { game, card, view } = kit;
  const { run } = session;
  const [sheet, setSheet] = useState<Sheet>();
  const ending = useEnding(session, view, params);
  const quiet = view.endsQuietly?.(run.world) ?? false;

  const retry = (): void => begin(runAgain(run, params));
  const unsigned = (): boolean => ending.outcome.value?.turns.busy ?? false;
  const open = (wanted: Sheet): void => {
    if (!session.waiting) session.paused = true;
    setSheet(wanted);
  };
  const production = useMemo(
    (): Production => ({
      view,
      session,
      host: {
        arranged,
        start: (wish, players = []) => begin(seated(new Run(game, wish), players)),
        unsigned,
        show: open,
        best: () => bestReplay(run),
      },
      press(press) {
        if (session.ended) ending.press(press);
        const frozen = session.ended && quiet;
        if (press.action === "retry" && !frozen && !unsigned()) retry();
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

  const Open = sheet && SHEETS[sheet];
  const outcome = ending.outcome.value;
  const result = outcome && { kit, params, outcome, pressed: ending.pressed, retry };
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
          <PauseMenu show={show} open={open} />
          {!quiet && result && <Results {...result} show={show} />}
          {Open && <Open kit={kit} run={run} onClose={() => setSheet(undefined)} />}
        </>
      )}
    </Arena>
  );
}
