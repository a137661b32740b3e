import { Film, PenLine, Share2, Trophy } from "lucide";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { at } from "../../core/data.ts";
import { recordReplay } from "../../core/replay.ts";
import type { Run } from "../../core/run.ts";
import type { Card } from "../../stage/view.ts";
import { Button } from "../../stage/widgets/button.tsx";
import { lazy } from "../../stage/widgets/loaded.tsx";
import type { Kit } from "../kit.ts";
import HighScores from "../scores/high-scores.tsx";
import { formatScore } from "../seats.ts";
import { Remarks } from "./remarks.tsx";
import { Signing } from "./signing.tsx";
import type { Turn, Turns } from "./turns.ts";
import "./keepsakes.css";

const ShareRun = lazy(() => import("../replays/share-run.tsx"));

interface Props {
  kit: Kit;
  turns: Turns;
  params: URLSearchParams;
}

/** Each qualifying player's name in turn, then the table, then ways to watch and share the run. */
export function Keepsakes({ kit, turns, params }: Props): VNode {
  const { run } = turns;
  const now = turns.now.value;
  const challenge = turns.contests.find((contest) => contest.open);
  const section = useRef<HTMLElement>(null);
  const [sheet, open] = useState<"scores" | "share" | undefined>(undefined);
  const close = (): void => open(undefined);

  /** After the last turn the focus goes back to "Play again", and the table opens over it. */
  const afterTurn = (): void => {
    if (turns.now.value !== "done") return;
    const dialog = section.current?.closest("dialog");
    (dialog?.querySelector<HTMLElement>("[data-first]") ?? dialog)?.focus();
    if (turns.saved.value) open("scores");
  };
  const watch = async (): Promise<void> => {
    const { linkToReplay } = await import("../replays/links.ts");
    location.assign(linkToReplay(recordReplay(run)));
  };

  return (
    <section ref={section} class="keep" aria-busy={now === "looking"}>
      <Remarks run={run} card={kit.card} params={params} />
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
          heading={headingOf(run, kit.card, now)}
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
          <Button tone="quiet" icon={Trophy} onPress={() => open("scores")}>
            High Scores
          </Button>
          <Button tone="quiet" icon={Film} onPress={watch}>
            Watch
          </Button>
          <Button tone="quiet" icon={Share2} onPress={() => open("share")}>
            Share
          </Button>
        </div>
      )}
      {sheet === "scores" && (
        <HighScores kit={kit} run={run} saved={turns.saved.value} onClose={close} />
      )}
      {sheet === "share" && <ShareRun replay={recordReplay(run)} onClose={close} />}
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
