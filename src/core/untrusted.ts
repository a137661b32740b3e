// A stranger's text, made safe to keep and to show.

/** Control characters, line breaks and halves of surrogate pairs: no keyboard types them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu;

/** For text that comes inside a replay, where an odd character is no reason to lose the score. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, "\uFFFD");
}

/** For a terminal, where a change of writing direction would also turn round the rest of a line. */
export function inert(text: string): string {
  return printable(text).replace(/[\u202A-\u202E\u2066-\u2069]/g, "");
}

/** Short and safe enough to stand in a message, where a hidden mark may be the fault: so it shows. */
export function brief(text: string): string {
  const short = text.length > 80 ? `${text.slice(0, 80)}…` : text;
  return printable(short).replace(/\p{Bidi_Control}/gu, "\uFFFD");
}
