import type { VNode } from "preact";
import { Button } from "../../../../stage/widgets/button.tsx";
import type { Choice } from "./choice.ts";
import { type Recipe, surprise } from "./offers.ts";

const LENGTHS = [3, 6, 9, 18];
const GRADES = [
  ["easy", "Gentle"],
  ["medium", "Tricky"],
  ["hard", "Fiendish"],
] as const;

/** How long and how hard a surprise is. Any change makes a new course. */
export function RecipePicker({ choice, recipe }: { choice: Choice; recipe: Recipe }): VNode {
  const order = (change: Partial<Recipe>): void =>
    void choice.choose(surprise({ ...recipe, ...change }));
  return (
    <>
      <div>
        {GRADES.map(([difficulty, word]) => (
          <Button
            key={difficulty}
            pressed={difficulty === recipe.difficulty}
            onPress={() => order({ difficulty })}
          >
            {word}
          </Button>
        ))}
      </div>
      <div>
        {LENGTHS.map((holes) => (
          <Button
            key={holes}
            label={`${holes} holes`}
            pressed={holes === recipe.holes}
            onPress={() => order({ holes })}
          >
            {holes === recipe.holes ? `${holes} holes` : holes}
          </Button>
        ))}
      </div>
    </>
  );
}
