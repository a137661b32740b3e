// Finds a browser for the tests, or gets one. Run by itself, it stops `npm test` if it cannot.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";

const COMMANDS = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "microsoft-edge",
];
const APPLICATIONS = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:/Program Files/Google/Chrome/Application/chrome.exe",
  "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
];

/** The first of these commands that is on the PATH. */
export function findCommand(...commands) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return commands
    .flatMap((command) => folders.map((folder) => join(folder, command)))
    .find(existsSync);
}

export function findChromium() {
  const places = [chromium.executablePath(), findCommand(...COMMANDS), ...APPLICATIONS];
  return process.env.CAROM_CHROMIUM ?? places.find((place) => place && existsSync(place));
}

export const CHROMIUM_FLAGS = ["--enable-unsafe-swiftshader", "--disable-quic", "--mute-audio"];

if (process.argv[1] === fileURLToPath(import.meta.url) && !findChromium()) {
  console.error("No Chromium on this machine: trying to get one.");
  const attempt = (command) => spawnSync(command, { shell: true, stdio: "inherit" });
  if (findCommand("apt-get") && process.getuid?.() === 0) {
    attempt(
      "apt-get update -qq && apt-get install -y -qq chromium-headless-shell fonts-liberation",
    );
  }
  if (!findChromium()) attempt("npx playwright install --no-shell chromium");
  if (!findChromium()) {
    const command = findCommand("apt-get")
      ? "sudo apt-get install chromium"
      : "npx playwright install chromium";
    console.error(`The browser tests need Chromium. Run this, then try again:\n\n  ${command}\n`);
    process.exit(1);
  }
}
