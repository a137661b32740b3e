import { settings } from "./settings.ts";

/** One note or hiss: it starts at once and dies away. */
export interface Voice {
  /** "noise" is hiss through a filter at the pitch. */
  readonly wave: "sine" | "triangle" | "square" | "sawtooth" | "noise";
  readonly hertz: number;
  /** The pitch that it slides to. */
  readonly toHertz?: number;
  readonly seconds: number;
  readonly volume: number;
  readonly delay?: number;
}

/** Sounds are data. Nothing is recorded. */
export type Sound = readonly Voice[];

/** A run of bell-like notes, in semitones above middle C. */
export function melody(semitones: readonly number[], secondsApart = 0.09): Sound {
  return semitones.map((semitone, index) => ({
    wave: "triangle",
    hertz: 261.63 * 2 ** (semitone / 12),
    seconds: index === semitones.length - 1 ? 0.5 : 0.22,
    volume: 0.3,
    delay: index * secondsApart,
  }));
}

const ATTACK_SECONDS = 0.004;
/** Fast-forward would otherwise pile one sound on itself. */
const LEAST_SECONDS_APART = 0.03;

let output: { context: AudioContext; limiter: AudioNode; hiss: AudioBuffer } | undefined;
const lastPlayed = new WeakMap<Sound, number>();

/** Browsers allow sound only after a gesture, and a phone call can take it away again. */
export function wakeAudioOnGestures(): void {
  for (const gesture of ["pointerdown", "pointerup", "keydown"])
    addEventListener(gesture, wake, { capture: true });
}

function wake(): void {
  if (typeof AudioContext === "undefined") return;
  if (!output) {
    const context = new AudioContext();
    const limiter = context.createDynamicsCompressor();
    limiter.connect(context.destination);
    const hiss = context.createBuffer(1, context.sampleRate, context.sampleRate);
    hiss.copyToChannel(
      Float32Array.from({ length: hiss.length }, () => 2 * Math.random() - 1),
      0,
    );
    output = { context, limiter, hiss };
  }
  if (output.context.state !== "running") output.context.resume().catch(() => {});
}

/** Plays a sound, a little higher or lower each time so that it never grates. */
export function play(sound: Sound, { pitch = 1, volume = 1 } = {}): void {
  const loudness = settings.value.muted ? 0 : settings.value.volume * volume;
  if (loudness <= 0) return;
  // A pad's buttons count as a gesture in some browsers, but send no event to wake us.
  if (navigator.userActivation?.hasBeenActive) wake();
  if (output?.context.state !== "running") return;
  const { context, limiter } = output;
  if (context.currentTime - (lastPlayed.get(sound) ?? -1) < LEAST_SECONDS_APART) return;
  lastPlayed.set(sound, context.currentTime);

  const shift = pitch * (0.97 + 0.06 * Math.random());
  for (const voice of sound) {
    const start = context.currentTime + (voice.delay ?? 0);
    const end = start + voice.seconds;
    const gain = new GainNode(context, { gain: 0 });
    gain.gain.setValueAtTime(0, start);
    gain.gain.linearRampToValueAtTime(voice.volume * loudness, start + ATTACK_SECONDS);
    gain.gain.exponentialRampToValueAtTime(0.001, end);
    const source =
      voice.wave === "noise"
        ? new AudioBufferSourceNode(context, { buffer: output.hiss, loop: true })
        : new OscillatorNode(context, { type: voice.wave });
    const pitched =
      source instanceof OscillatorNode
        ? source
        : (source.connect(new BiquadFilterNode(context, { type: "bandpass" })) as BiquadFilterNode);
    pitched.frequency.setValueAtTime(voice.hertz * shift, start);
    pitched.frequency.exponentialRampToValueAtTime((voice.toHertz ?? voice.hertz) * shift, end);
    pitched.connect(gain).connect(limiter);
    source.start(start);
    source.stop(end);
  }
}
