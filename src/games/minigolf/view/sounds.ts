import { melody, type Sound } from "../../../stage/audio.ts";

const knock = (hertz: number, volume: number, delay = 0): Sound => [
  { wave: "triangle", hertz, toHertz: 0.6 * hertz, seconds: 0.07, volume, delay },
  { wave: "noise", hertz: 4 * hertz, seconds: 0.03, volume: 0.7 * volume, delay },
];

export const SOUNDS = {
  putt: knock(820, 0.55),
  wall: knock(340, 0.6),
  windmill: knock(210, 0.6),
  lip: [...knock(1250, 0.25), ...knock(1500, 0.18, 0.05)],
  rattle: [0.12, 0.24, 0.32, 0.37, 0.4].flatMap((delay, hop) =>
    knock(560 + 45 * hop, 0.5 - 0.08 * hop, delay),
  ),
  bumper: [
    { wave: "sine", hertz: 260, toHertz: 720, seconds: 0.16, volume: 0.5 },
    { wave: "triangle", hertz: 1320, seconds: 0.25, volume: 0.15 },
  ],
  splash: [
    { wave: "noise", hertz: 1500, toHertz: 400, seconds: 0.5, volume: 0.6 },
    { wave: "sine", hertz: 240, toHertz: 820, seconds: 0.12, volume: 0.35, delay: 0.08 },
  ],
  sand: [{ wave: "noise", hertz: 2600, toHertz: 1100, seconds: 0.28, volume: 0.3 }],
  ice: [{ wave: "sine", hertz: 2100, toHertz: 2600, seconds: 0.3, volume: 0.08 }],
  turn: [{ wave: "sine", hertz: 660, toHertz: 880, seconds: 0.1, volume: 0.14, delay: 0.3 }],
  retake: [{ wave: "sine", hertz: 900, toHertz: 350, seconds: 0.16, volume: 0.2 }],
  gaveUp: melody([4, 0], 0.18),
  overPar: after(0.4, melody([7, 12])),
  par: after(0.4, melody([7, 12, 16])),
  underPar: after(0.4, melody([7, 12, 16, 19, 24])),
} as const satisfies Record<string, Sound>;

function after(seconds: number, sound: Sound): Sound {
  return sound.map((voice) => ({ ...voice, delay: seconds + (voice.delay ?? 0) }));
}
