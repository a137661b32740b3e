/** What the system or a driver said. A refused connection to a name with two addresses has only a code. */
export function reason(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return message || (code ?? String(error));
}
