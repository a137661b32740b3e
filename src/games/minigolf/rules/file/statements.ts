import { type Keyword, keywordIn, VALUE_WORDS, valuesExpected } from "./grammar.ts";
import { type Name, nameIn } from "./names.ts";
import { isComment, Scanner, type Token } from "./scanner.ts";

/** One command, with the values that follow it. A comment or an unknown line has no keyword. */
export interface Statement {
  readonly keyword?: Keyword;
  readonly head: Token;
  readonly name?: Name;
  readonly values: readonly Token[];
  /** Comments among its values, and after them on the same line. */
  readonly comments: readonly string[];
  /** As it was typed. */
  readonly text: string;
}

const NAMING: readonly Keyword[] = ["course", "author", "name"];
/** What is surely a command even in the middle of a line of prose. */
const UNMISTAKABLE = /(?:begin|end)_(?:hole|object)\b|(?:tile|tee|cup)(?:\s+[-+.,\d]+){4}/iy;
const KNOWN_TRANSFORMATION = /transformation\s+(?!dynamic)(?!static\s+(?!translate|rotate)[a-z])/iy;
/** A first line such as "Tee time", or "Par 3 course" above the real heading, is a title. */
const TITLE =
  /(?:tile|tee|cup|bumper|windmill) [a-z][^\d\n]{0,200}\n|(?:course|par) [^"“\n]{0,200}\n\s{0,200}course /iy;
/** How far a name is looked for, so that a line with many of them is not read many times. */
const NAME_WINDOW = 400;

/** Line ends mean little: a command runs on until the next one begins. */
export function* statementsIn(text: string): Generator<Statement> {
  const scanner = new Scanner(text);
  let begun = false;
  for (let head = scanner.take(); head; head = scanner.take()) {
    const keyword: Keyword | undefined =
      begun || !isAt(TITLE, scanner, head) ? knownKeyword(scanner, head) : undefined;
    begun ||= keyword !== undefined;
    yield keyword ? command(scanner, head, keyword) : unknown(scanner, head);
  }
}

function knownKeyword(scanner: Scanner, head: Token): Keyword | undefined {
  const keyword = keywordIn(head.text);
  const foreign = keyword === "transformation" && !isAt(KNOWN_TRANSFORMATION, scanner, head);
  return foreign ? undefined : keyword;
}

function command(scanner: Scanner, head: Token, keyword: Keyword): Statement {
  const values: Token[] = [];
  const comments: string[] = [];
  let end = endOf(head);
  let name: Name | undefined;
  const first = scanner.next;
  if (NAMING.includes(keyword) && first && (!first.startsLine || /^["“„]/.test(first.text))) {
    name = nameIn(scanner.restOfLine(first.offset, NAME_WINDOW), keyword === "course");
    end = first.offset + name.length;
    if (name.length > 0) scanner.skipTo(end);
  }
  for (let token = scanner.next; token; token = scanner.next) {
    const wanting = values.length < valuesExpected(keyword, values);
    if (token.text.startsWith("#") && (wanting || !token.startsLine)) comments.push(token.text);
    else if (isValue(token, wanting)) values.push(token);
    else break;
    end = endOf(token);
    scanner.take();
  }
  return { keyword, head, name, values, comments, text: scanner.text.slice(head.offset, end) };
}

/** A stray word counts as a value while more are wanted, so that it is reported as one. */
function isValue(token: Token, wanting: boolean): boolean {
  if (token.number !== undefined) return true;
  if (!wanting || keywordIn(token.text) || isComment(token)) return false;
  return !token.startsLine || VALUE_WORDS.includes(token.text.toLowerCase());
}

/** Runs to the end of its line, and on over lines that begin with a number. */
function unknown(scanner: Scanner, head: Token): Statement {
  let end = endOf(head);
  for (let token = scanner.next; token && !isComment(head); token = scanner.next) {
    if (token.startsLine ? token.number === undefined : isAt(UNMISTAKABLE, scanner, token)) break;
    end = endOf(token);
    scanner.take();
  }
  return { head, values: [], comments: [], text: scanner.text.slice(head.offset, end) };
}

function isAt(pattern: RegExp, scanner: Scanner, token: Token): boolean {
  pattern.lastIndex = token.offset;
  return pattern.test(scanner.text);
}

function endOf(token: Token): number {
  return token.offset + token.text.length;
}
