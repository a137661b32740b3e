import * as v from "valibot";

/** A whole number from `min` to `max`. JSON cannot hold -0, so it becomes 0 here. */
export function integer(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), real(min, max));
}

/** A number from `min` to `max`. */
export function real(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(
    v.number(),
    v.minValue(min),
    v.maxValue(max),
    v.transform((value) => value + 0),
  );
}

/** At most `max` items. */
export function list<T>(
  item: v.GenericSchema<unknown, T>,
  max: number,
): v.GenericSchema<unknown, T[]> {
  return v.pipe(v.array(item), v.maxLength(max));
}
