/** The second half of a double click must not press whatever the first half put in its place. */
export function watchClicks(): void {
  let first = { button: null as Element | null, x: 0, y: 0 };
  const buttonOf = ({ target }: Event): Element | null =>
    target instanceof Element ? target.closest("a, button") : null;

  const begin = (event: MouseEvent): void => {
    if (event.detail === 1) first = { button: buttonOf(event), x: event.clientX, y: event.clientY };
  };
  const click = (event: MouseEvent): void => {
    const button = buttonOf(event);
    if (event.detail < 2 || !button || button === first.button) return;
    // Two quick taps count as a double one even on neighbouring buttons.
    if (!button.contains(document.elementFromPoint(first.x, first.y))) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("mousedown", begin, { capture: true });
  addEventListener("click", click, { capture: true });
}
