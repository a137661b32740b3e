const parsed = new WeakMap<object, Path2D>();

/** SVG path data as a canvas wants it. It is parsed once, and kept as long as its `shape` is. */
export function pathOf(shape: object, data: string): Path2D {
  const path = parsed.get(shape) ?? new Path2D(data);
  parsed.set(shape, path);
  return path;
}
