const BAR_WIDTH = 30;

/** Works through the items in turn. On a terminal, a bar shows how far it is. */
export async function withProgress<Item, Result>(
  label: string,
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const shown = process.stderr.isTTY && items.length > 1;
  const results: Result[] = [];
  try {
    for (const item of items) {
      const bar = "█".repeat((BAR_WIDTH * results.length) / items.length).padEnd(BAR_WIDTH, "░");
      // The cursor goes back to the start, so that whatever is printed next replaces the bar.
      if (shown) process.stderr.write(`\x1b[K${bar} ${results.length}/${items.length} ${label}\r`);
      results.push(await work(item));
    }
  } finally {
    if (shown) process.stderr.write("\x1b[K");
  }
  return results;
}
