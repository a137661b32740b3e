import { Box3, Mesh } from "three";
import { expect, test } from "vitest";
import { modes } from "../../rules/modes.ts";
import { GoKart } from "./go-kart.ts";

const AT_REST = { x: 0, y: 0, heading: 0, lock: 0, rolled: 0, lean: 0, pitch: 0 };

function standing(stance = {}) {
  const kart = new GoKart();
  kart.stand({ ...AT_REST, ...stance });
  return kart.group;
}

test("the model stands on the floor, and covers the footprint that meets paint", () => {
  const { halfWidth, halfLength } = modes.classic.options;
  const { min, max } = new Box3().setFromObject(standing(), true);
  const errors = [
    min.y,
    min.x + halfWidth,
    max.x - halfWidth,
    min.z + halfLength,
    max.z - halfLength,
  ];
  expect(Math.max(...errors.map(Math.abs))).toBeLessThan(0.02);
});

test("its four wheels turn as it rolls, and the front two steer", () => {
  const wheels = standing({ rolled: 0.1, lock: 1 }).children.filter((part) => part instanceof Mesh);
  const turns = wheels.map(({ position, rotation }) => [
    position.z < 0,
    rotation.x < 0,
    rotation.y < 0,
  ]);
  const [front, rear] = [
    [true, true, true],
    [false, true, false],
  ];
  expect(turns).toEqual([front, front, rear, rear]);
});
