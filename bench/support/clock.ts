/** Processor time so far, which other work on the machine disturbs less than the wall clock. */
export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
