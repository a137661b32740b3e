// Reading time should grow in line with a file's size, whatever the file holds. For each kind of
// file this prints the CPU time at a quarter of the size limit and at the limit: linear is 4×.
import { MAX_COURSE_BYTES } from "../src/games/minigolf/rules/file/limits.ts";
import { readCourse } from "../src/games/minigolf/rules/file/read.ts";
import { cpuSeconds } from "./support/clock.ts";

function hole(tiles: number, tile: (id: number) => string): string {
  const lines = Array.from({ length: tiles }, (_, index) => tile(index + 1));
  return `begin_hole\n${lines.join("\n")}\ntee 1 0.5 0 0.2\ncup 1 0.5 0 0.3\nend_hole\n`;
}

function plank(id: number): string {
  const [near, far] = [id / 2, (id - 1) / 2];
  const links = `${id < 2000 ? id + 1 : 0} 0 ${id - 1} 0`;
  return `tile ${id} 4 0 0 ${near} 1 0 ${near} 1 0 ${far} 0 0 ${far} ${links}`;
}

function star(id: number): string {
  const corners = Array.from({ length: 64 }, (_, corner) => {
    const [angle, reach] = [(-corner * Math.PI) / 32, corner % 2 ? 99 : 40];
    return `${Math.round(reach * Math.cos(angle))} 0 ${Math.round(reach * Math.sin(angle))}`;
  });
  return `tile ${id} 64 ${corners.join(" ")} ${"0 ".repeat(64)}`;
}

const UNITS: Record<string, string> = {
  "holes of 2,000 tiles": hole(2000, plank),
  "concave tiles of 64 corners": hole(200, star),
  comments: "# a remark\n",
  "unknown commands": "what\n",
  "empty holes": "begin_hole end_hole ",
  "pars outside any hole": "par 2\nend_hole\n",
  "one hole begun again and again": "# a remark\nbegin_hole\n",
  "names on one line": 'name "a" ',
  "bare names on one line": "course 1 author name ",
  "one long number": "1",
  "carriage returns": "\r",
  "commented markers": "begin_hole #a\nbegin_object #b\n#c\nsurface 1 ice\n",
};

function milliseconds(unit: string, bytes: number): number {
  const text = unit.repeat(Math.floor(bytes / unit.length));
  const before = cpuSeconds();
  readCourse(text);
  return 1000 * (cpuSeconds() - before);
}

for (const [kind, unit] of Object.entries(UNITS)) {
  milliseconds(unit, MAX_COURSE_BYTES / 8);
  const [quarter, whole] = [
    milliseconds(unit, MAX_COURSE_BYTES / 4),
    milliseconds(unit, MAX_COURSE_BYTES),
  ];
  const ratio = (whole / quarter).toFixed(1);
  console.log(`${kind}: ${quarter.toFixed(0)} ms, then ${whole.toFixed(0)} ms (${ratio}×)`);
}
