import type { VNode } from "preact";
import { Button } from "../../../../stage/widgets/button.tsx";
import type { Choice } from "./choice.ts";
import { HolePicture } from "./hole-picture.tsx";

const SHORT_ROUNDS = [3, 6, 9];

export function LengthPicker({ choice }: { choice: Choice }): VNode {
  const all = choice.chosen.value.course.holes.length;
  const count = choice.holes.value.length;
  return (
    <div>
      <Button pressed={count === 0} onPress={() => choice.shorten(0)}>
        All holes
      </Button>
      {SHORT_ROUNDS.filter((length) => length < all).map((length) => (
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
  return (
    <section class="golf-holes" aria-label="Holes">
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
