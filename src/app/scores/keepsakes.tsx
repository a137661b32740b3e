import { useSignal } from "@preact/signals";
import { Film, PenLine, Share2, Trophy } from "lucide";
import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { at } from "../../core/data.ts";
import { recordReplay } from "../../core/replay.ts";
import type { Run } from "../../core/run.ts";
import type { Card } from "../../stage/view.ts";
import { Button } from "../../stage/widgets/button.tsx";
import { lazy } from "../../stage/widgets/loaded.tsx";
import type { Billing } from "../play/billing.ts";
import HighScores from "./high-scores.tsx";
import { formatScore } from "./seats.ts";
import { Signing } from "./signing.tsx";
import type { Turn, Turns } from "./turns.ts";

const ShareRun = lazy(() => import("../replays/share-run.tsx"));

interface Props {
  billing: Billing;
  turns: Turns;
  children: ComponentChildren;
}

/** Each qualifying player's name in turn, then the table, then ways to watch and share the run. */
export function Keepsakes({ billing, turns, children }: Props): VNode {
  const { run } = turns;
  const now = turns.now.value;
  const challenge = turns.contests.find((contest) => contest.open);
  const section = useRef<HTMLElement>(null);
  const sheet = useSignal<"scores" | "share" | undefined>(undefined);
  const open = (wanted?: "scores" | "share") => (): void => {
    sheet.value = wanted;
  };

  /** After the last turn the focus goes back to "Play again", and the table opens over it. */
  const afterTurn = (): void => {
    if (turns.now.value !== "done") return;
    const dialog = section.current?.closest("dialog");
    (dialog?.querySelector<HTMLElement>("[data-first]") ?? dialog)?.focus();
    if (turns.saved.value) sheet.value = "scores";
  };
  const watch = async (): Promise<void> => {
    const { linkToReplay } = await import("../replays/links.ts");
    location.assign(linkToReplay(recordReplay(run)));
  };

  return (
    <section ref={section} class="keep" aria-busy={now === "looking"}>
      {children}
      {turns.twins.value.map(({ id, name }) => (
        <p key={id} role="status">
          The very same run is already on the table, under the name <bdi>{name}</bdi>.
        </p>
      ))}
      {typeof now === "object" && (
        <Signing
          key={now}
          turns={turns}
          turn={now}
          heading={headingOf(run, billing.card, now)}
          onDone={afterTurn}
        />
      )}
      {now === "done" && (
        <div class="buttons">
          {challenge && turns.anyUnsaved && (
            <Button icon={PenLine} onPress={() => turns.begin(challenge)}>
              Sign the challenge
            </Button>
          )}
          <Button tone="quiet" icon={Trophy} onPress={open("scores")}>
            High Scores
          </Button>
          <Button tone="quiet" icon={Film} onPress={watch}>
            Watch
          </Button>
          <Button tone="quiet" icon={Share2} onPress={open("share")}>
            Share
          </Button>
        </div>
      )}
      {sheet.value === "scores" && (
        <HighScores billing={billing} run={run} saved={turns.saved.value} onClose={open()} />
      )}
      {sheet.value === "share" && <ShareRun replay={recordReplay(run)} onClose={open()} />}
    </section>
  );
}

function headingOf(run: Run, card: Card, { seat, contest, place }: Turn): string {
  const narrow = contest.table.venue !== undefined || contest.open;
  const topTen = narrow ? `Top ten: ${contest.title}` : "Top ten!";
  const news = place === undefined ? contest.title : topTen;
  if (run.players.length === 1) return news;
  const who = at(run.players, seat).name || `Player ${seat + 1}`;
  return `${who}, ${formatScore(card, at(run.standings(), seat).score)}. ${news}`;
}
