import fc from "fast-check";

const oddValue = fc.oneof(
  fc.constantFrom(undefined, null, -1, 0, 1, 0.5, 2 ** 32, 1e308, "", "\0", "__proto__", [], {}),
  fc.integer({ min: 0, max: 1000 }),
  fc.jsonValue({ maxDepth: 2 }),
);

/** Copies of some JSON data with one member, at any depth, replaced or dropped. */
export function mutantsOf(data: object) {
  return fc
    .tuple(fc.array(fc.nat(), { minLength: 1, maxLength: 4 }), oddValue)
    .map(([path, odd]) => {
      const mutate = (value, [choice, ...rest]: number[]) => {
        const keys = typeof value === "object" && value !== null ? Object.keys(value) : [];
        if (choice === undefined || keys.length === 0) return odd;
        const key = keys[choice % keys.length]!;
        const copy = Array.isArray(value) ? [...value] : { ...value };
        return Object.assign(copy, { [key]: mutate(value[key], rest) });
      };
      return JSON.parse(JSON.stringify(mutate(data, path)));
    });
}

/** Copies of some text with a stretch of it replaced. */
export function damagedCopiesOf(text: string) {
  return fc
    .tuple(fc.nat(text.length), fc.nat(3), fc.string({ maxLength: 3 }))
    .map(([at, cut, patch]) => text.slice(0, at) + patch + text.slice(at + cut));
}
