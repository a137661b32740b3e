import { KEYWORDS } from "./grammar.ts";

// A name may hold quotes of its own, so a quote closes it only where a command could go on.
const GOES_ON = `(?=\\s*(?:$|#|//|\\d+(?:\\s|$))|\\s+(?:${KEYWORDS.join("|")})\\b)`;
const QUOTES = ['"“”„«»', "'‘’‚"].map((marks) => ({
  marks,
  closing: new RegExp(`[${marks}]${GOES_ON}`, "i"),
}));
const CLOSES_EARLY = new RegExp(`["“”„«»](?!$)${GOES_ON}`, "gi");
/** "Hole #1" is a name, and "Hole # the first" is a name and a comment. */
const COMMENT = /(?:^|\s)#(?!\d)/;

export interface Name {
  readonly text: string;
  /** How much of the line it takes up. */
  readonly length: number;
  readonly unclosed: boolean;
}

/** The name at the start of `line`. With `counted`, a last number is not part of a bare name. */
export function nameIn(line: string, counted: boolean): Name {
  const quotes = QUOTES.find(({ marks }) => marks.includes(line[0] ?? " "));
  if (quotes) {
    const inner = line.slice(1);
    const closing = inner.search(quotes.closing);
    const end = closing >= 0 ? closing : lastOf(quotes.marks, inner);
    if (end >= 0) return { text: tidy(inner.slice(0, end)), length: end + 2, unclosed: false };
  }
  const comment = line.search(COMMENT);
  const bare = (comment < 0 ? line : line.slice(0, comment)).trimEnd();
  const number = counted ? bare.search(/(?:^|\s)\d+$/) : -1;
  const length = number < 0 ? bare.length : number;
  const unclosed = quotes === QUOTES[0];
  return { text: tidy(bare.slice(unclosed ? 1 : 0, length)), length, unclosed };
}

export function quotedName(name: string): string {
  return `"${tidy(name)}"`;
}

function lastOf(marks: string, text: string): number {
  return Math.max(...Array.from(marks, (mark) => text.lastIndexOf(mark)));
}

/** On one line, with nothing that could steer a terminal and no quote that would close it early. */
function tidy(name: string): string {
  const plain = name.replace(/[\s\p{Cc}]+/gu, " ").trim();
  return plain.replace(CLOSES_EARLY, "'");
}
