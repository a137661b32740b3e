import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../../../stage/widgets/button.tsx";
import type { Choice } from "./choice.ts";
import { HolePicture } from "./hole-picture.tsx";

const SHORT_ROUNDS = [3, 6, 9];

export function LengthPicker({ choice }: { choice: Choice }): VNode | null {
  const lengths = SHORT_ROUNDS.filter((length) => length < choice.chosen.value.course.holes.length);
  const count = choice.holes.value.length;
  if (lengths.length === 0) return null;
  return (
    <div>
      <Button pressed={count === 0} onPress={() => choice.shorten(0)}>
        All holes
      </Button>
      {lengths.map((length) => (
        <Button
          key={length}
          label={`${length} holes`}
          pressed={count === length}
          onPress={() => choice.shorten(length)}
        >
          {count === length ? `${length} holes` : length}
        </Button>
      ))}
    </div>
  );
}

/** Every hole of the course, to put in the round or leave out. */
export function HolePicker({ choice }: { choice: Choice }): VNode {
  const section = useRef<HTMLElement>(null);
  // On a small screen it would open out of sight.
  useLayoutEffect(() => {
    section.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <section ref={section} class="golf-holes" aria-label="Holes">
      {choice.chosen.value.course.holes.map((hole, index) => (
        <Button
          key={hole}
          label={`Hole ${index + 1}: ${hole.name}`}
          pressed={choice.holes.value.includes(index + 1)}
          onPress={() => choice.toggle(index + 1)}
        >
          <HolePicture hole={hole} width={128} height={128} />
          <b>{index + 1}</b>
        </Button>
      ))}
    </section>
  );
}
