import { expect, test } from "vitest";
import { urlsOf } from "./addresses.ts";

const interfaces = {
  lo: [{ address: "127.0.0.1", family: "IPv4", internal: true }],
  wifi: [
    { address: "fe80::1", family: "IPv6", internal: false },
    { address: "192.0.2.7", family: "IPv4", internal: false },
  ],
};

test.each([
  ["127.0.0.1", "http://127.0.0.1:80/", []],
  ["::1", "http://[::1]:80/", []],
  ["0.0.0.0", "http://127.0.0.1:80/", ["http://192.0.2.7:80/"]],
  ["192.0.2.7", "http://192.0.2.7:80/", ["http://192.0.2.7:80/"]],
])("a server on %s is at %s here", (address, here, network) => {
  expect(urlsOf({ address, port: 80 }, interfaces)).toEqual({ here, network });
});
