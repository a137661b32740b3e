import * as v from "valibot";
import { brief } from "./untrusted.ts";

/** Something from outside was wrong. The message names the cause, and is fit to show a person. */
export class InputError extends Error {
  override readonly name = "InputError";
}

/** The value as the schema types it. `what` names it in the error: "the options". */
export function validated<T>(schema: v.GenericSchema<unknown, T>, value: unknown, what: string): T {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  const subject = path === null ? "it" : quoted(path);
  throw new InputError(`Cannot use ${what}: ${subject} ${fault(issue)}.`);
}

function fault(issue: v.BaseIssue<unknown>): string {
  if (issue.expected === "never") return "is unknown";
  if (issue.input === undefined) return "is missing";
  if (issue.type === "integer") return `should be a whole number, not ${issue.received}`;
  if (issue.expected === null) return `is wrong (${brief(issue.message)})`;
  const size = issue.type.endsWith("length") ? "of length " : "";
  return `should be ${size}${issue.expected}, not ${brief(issue.received)}`;
}

/** The member of `table` called `name`, or an error that lists the names there are. */
export function named<T>(table: Readonly<Record<string, T>>, name: string, kind: string): T {
  const member = Object.hasOwn(table, name) ? table[name] : undefined;
  if (member !== undefined) return member;
  const known = Object.keys(table).join(", ");
  throw new InputError(`There is no ${kind} called ${quoted(name)}. Choose from: ${known}.`);
}

/** A stranger's text, as it stands in a message. */
export function quoted(text: string): string {
  return JSON.stringify(brief(text));
}
