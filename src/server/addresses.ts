import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";

/** The URL to open on this computer, and those by which others on the network reach it. */
export function urlsOf(
  { address, port }: AddressInfo,
  interfaces = networkInterfaces(),
): { here: string; network: string[] } {
  const url = (ip: string): string => `http://${ip.includes(":") ? `[${ip}]` : ip}:${port}/`;
  if (address === "0.0.0.0" || address === "::") {
    const network = Object.values(interfaces)
      .flatMap((each) => each ?? [])
      .filter(({ internal, family }) => !internal && family === "IPv4");
    return { here: url("127.0.0.1"), network: network.map((each) => url(each.address)) };
  }
  const loopback = address === "::1" || address.startsWith("127.");
  return { here: url(address), network: loopback ? [] : [url(address)] };
}
