import type { Size, Surface, View } from "./view.ts";

/** The least gap around a field that is scaled to fit, in CSS pixels. */
const MARGIN = 10;

type Shape = ReturnType<NonNullable<View["field"]>>;

/** The field's size in its own units, and the scale at which it fits whole into the room. */
function fit(shape: Shape, room: Size): Surface["size"] {
  if (!shape) return { ...room, scale: 1 };
  const { width, height, exact } = shape;
  if (exact && width <= room.width && height <= room.height) return { width, height, scale: 1 };
  const scale = Math.min((room.width - 2 * MARGIN) / width, (room.height - 2 * MARGIN) / height);
  return { width, height, scale: Math.max(scale, 0.01) };
}

/** Keeps `element` fitted to its parent through resizes, zooms and rotations, and reports each. */
export function openSurface(
  element: HTMLElement,
  closed: AbortSignal,
  resized: () => void,
  shapeFor: (room: Size) => Shape = () => undefined,
): Surface {
  const room = element.parentElement ?? element;
  const measure = (): Surface["size"] => {
    const pixels = { width: Math.max(1, room.clientWidth), height: Math.max(1, room.clientHeight) };
    const size = fit(shapeFor(pixels), pixels);
    element.style.width = `${size.width * size.scale}px`;
    element.style.height = `${size.height * size.scale}px`;
    return size;
  };
  const surface = { element, closed, size: measure() };
  const refit = (): void => {
    surface.size = measure();
    resized();
  };
  const observer = new ResizeObserver(refit);
  observer.observe(room);
  // Moving to another display changes the pixel ratio and nothing else.
  addEventListener("resize", refit, { signal: closed });
  closed.addEventListener("abort", () => observer.disconnect());
  return surface;
}
