import { signal } from "@preact/signals";

/** What follows `#/`: "page/rest?params". */
export interface Address {
  readonly page: string;
  readonly rest: string;
  readonly params: URLSearchParams;
}

export const hash = signal(location.hash);
addEventListener("hashchange", () => {
  hash.value = location.hash;
});

export function parseAddress(text: string): Address {
  // People write both `#/page?a=1` and `#/page&a=1`.
  const [, page = "", rest = "", query = ""] =
    /^#?\/?([^/?&]*)\/?([^?&]*)[?&]?(.*)$/s.exec(text) ?? [];
  return { page, rest, params: new URLSearchParams(query) };
}

/** The address of a page, leaving out the parameters that are undefined. */
export function linkTo(
  page: string,
  params: Readonly<Record<string, string | number | undefined>> = {},
): string {
  const given = Object.entries(params).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)]],
  );
  return `#/${page}${given.length > 0 ? `?${new URLSearchParams(given)}` : ""}`;
}
