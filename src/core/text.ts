/** The one part of the platform that core needs. Every engine that Carom runs on has it. */
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

/** What Windows-1252 has at 0x80–0x9F. Some versions of Node decode that range as Latin-1. */
const WINDOWS_EXTRAS = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

/** A file's text, as editors save it: UTF-16 with a byte-order mark, UTF-8 or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return Array.from(
      bytes,
      (byte) => WINDOWS_EXTRAS[byte - 0x80] ?? String.fromCharCode(byte),
    ).join("");
  }
}
