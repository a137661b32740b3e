import { useSignal } from "@preact/signals";
import { Baby, Crown, House, Info, Lightbulb, Play, TriangleAlert, Trophy } from "lucide";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { currentProfile } from "../../../../stage/profiles.ts";
import { Button } from "../../../../stage/widgets/button.tsx";
import { Dialog } from "../../../../stage/widgets/dialog.tsx";
import { Icon } from "../../../../stage/widgets/icon.tsx";
import { count } from "../../rules/file/diagnostics.ts";
import { courseId } from "../../rules/file/identity.ts";
import { recordFor } from "../records.ts";
import type { Round } from "../round.ts";
import { nameOf } from "../words.ts";
import { Choice } from "./choice.ts";
import { CoursePicker } from "./course-picker.tsx";
import { HolePicker, LengthPicker } from "./hole-picker.tsx";
import { type LineUp, LineUpPicker, lastLineUp } from "./line-up.tsx";
import type { Offer } from "./offers.ts";
import { Problems } from "./problems.tsx";
import "./new-game.css";

/** `offer` is a file that was dropped on the page. */
export function NewGame({ round, offer }: { round: Round; offer?: Offer }): VNode | null {
  const { host } = round.stage;
  const choice = useMemo(() => new Choice(round.world), []);
  const lineUp = useSignal(firstLineUp());
  const practice = useSignal(round.world.options.retakes);
  // A bad file that is dropped on a game shows its problems, and then the game again.
  const onlyDropped = useSignal(offer !== undefined);
  useLayoutEffect(() => {
    void (offer && choice.choose(offer))?.then(() => {
      if (!choice.faulty.value) onlyDropped.value = false;
    });
  }, [offer]);

  const closeProblems = (): void => {
    choice.faulty.value = undefined;
    if (onlyDropped.value) round.show();
  };
  const problems = choice.faulty.value && (
    <Problems {...choice.faulty.value} onClose={closeProblems} />
  );
  if (onlyDropped.value) return problems ?? null;

  const { autoGiveUp } = lineUp.value;
  const buttons = (
    <>
      <Button tone="quiet" icon={House} label="All games" href="#/" />
      <Button tone="quiet" icon={Trophy} label="High Scores" onPress={() => host.show("scores")}>
        <span>High Scores</span>
      </Button>
      <Button tone="quiet" icon={Info} label="About…" onPress={() => host.show("about")}>
        <span>About…</span>
      </Button>
      <Button
        tone="go"
        class="golf-play"
        icon={Play}
        first
        disabled={choice.awaited.value !== undefined}
        onPress={() => start(round, choice, lineUp.value, practice.value)}
      >
        Play
      </Button>
    </>
  );
  return (
    <>
      <Dialog title="New Game" class="golf-new-game" buttons={buttons} onClose={() => round.show()}>
        <LineUpPicker lineUp={lineUp} />
        <CoursePicker choice={choice} />
        <CourseNotes choice={choice} />
        <div class="golf-options">
          <LengthPicker choice={choice} />
          <Button
            icon={Lightbulb}
            pressed={practice.value}
            onPress={() => {
              practice.value = !practice.value;
            }}
          >
            Practice
          </Button>
          <Button
            icon={Baby}
            pressed={autoGiveUp}
            onPress={() => {
              lineUp.value = { ...lineUp.value, autoGiveUp: !autoGiveUp };
            }}
          >
            Give up at par + {round.world.options.giveUpOverPar}
          </Button>
        </div>
        {(practice.value || choice.holes.value.length > 0) && <HolePicker choice={choice} />}
      </Dialog>
      {problems}
    </>
  );
}

function CourseNotes({ choice }: { choice: Choice }): VNode | null {
  const { course, warnings } = choice.chosen.value;
  const record = recordFor(useMemo(() => courseId(course), [course]));
  if (!record && warnings.length === 0) return null;
  return (
    <p class="golf-note">
      {record && (
        <span>
          <Icon icon={Crown} /> Course record: {record.strokes} by {record.name}
        </span>
      )}
      {warnings.length > 0 && (
        <Button tone="quiet" icon={TriangleAlert} onPress={() => choice.showWarnings()}>
          It plays, with {count(warnings.length, "warning")}
        </Button>
      )}
    </p>
  );
}

function firstLineUp(): LineUp {
  const last = lastLineUp.value;
  const seats = last.seats.map((seat, index) =>
    index === 0 && !seat.bot ? { name: currentProfile().name || seat.name } : seat,
  );
  return { ...last, seats };
}

/** The seed stays, since a challenge's table goes by it. */
function start({ stage, session }: Round, choice: Choice, lineUp: LineUp, practice: boolean): void {
  const { players, seats, autoGiveUp } = lineUp;
  const { text, course } = choice.chosen.value;
  const holes = choice.holes.value.length < course.holes.length ? choice.holes.value : [];
  lastLineUp.update(() => lineUp);
  stage.host.start(
    {
      mode: practice ? "practice" : "classic",
      seed: session.run.setup.seed,
      options: { course: text, players, holes, autoGiveUp },
    },
    seats.map(({ name, bot }, seat) => ({
      bot,
      name: name.trim() || (players > 1 ? nameOf({ bot }, seat) : undefined),
    })),
  );
}
