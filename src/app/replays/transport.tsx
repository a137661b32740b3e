import { useComputed } from "@preact/signals";
import { Pause, Play, RotateCcw, StepBack, StepForward } from "lucide";
import type { VNode } from "preact";
import { clamp } from "../../core/maths.ts";
import { formatTime } from "../../stage/format.ts";
import { Button } from "../../stage/widgets/button.tsx";
import type { Deck } from "./deck.ts";

/** The slider's stops: fine enough to drag, and coarse enough to cross with arrows or a pad. */
const STOPS = 200;
const PLAY = [Play, "Play"] as const;
const PAUSE = [Pause, "Pause"] as const;
const AGAIN = [RotateCcw, "Watch again"] as const;

/** The controls under a replay. */
export function Transport({ deck }: { deck: Deck }): VNode {
  const { session } = deck;
  const [icon, label] = useComputed(() =>
    session.ended ? AGAIN : session.paused ? PLAY : PAUSE,
  ).value;
  return (
    <div class="transport">
      <Scrubber deck={deck} />
      <div class="keys">
        <Button tone="quiet" icon={StepBack} label="Step back" onPress={() => deck.stepBack()} />
        <Button tone="go" icon={icon} label={label} first onPress={() => deck.toggle()} />
        <Button tone="quiet" icon={StepForward} label="Step" onPress={() => session.step()} />
      </div>
      <Button class="speed" label={`Speed ${deck.speed.value}×`} onPress={() => deck.nextSpeed()}>
        {deck.speed.value}×
      </Button>
    </div>
  );
}

function Scrubber({ deck }: { deck: Deck }): VNode {
  const { ticks } = deck;
  const stops = clamp(ticks, 1, STOPS);
  // Worked out apart, so that the slider is drawn again when they change and not on every tick.
  const time = useComputed(() => formatTime(deck.tick)).value;
  const stop = useComputed(() => Math.round((stops * deck.tick) / Math.max(1, ticks))).value;
  return (
    <div class="scrubber">
      <span>{time}</span>
      <input
        type="range"
        aria-label="Time"
        aria-valuetext={`${time} of ${formatTime(ticks)}`}
        max={stops}
        value={stop}
        style={{ "--played": stop / stops }}
        onInput={(event) =>
          deck.session.seek(Math.round((ticks * event.currentTarget.valueAsNumber) / stops))
        }
      />
      <span>{formatTime(ticks)}</span>
    </div>
  );
}
