// Quiet sounds, synthesised here so that there is nothing to download.
import { isHop } from "./board/chains.js";
import { preferences } from "./storage.js";

const PENTATONIC = [0, 2, 4, 7, 9, 12, 14, 16, 19];

/** @type {AudioContext | undefined} */
let audio;

// Browsers let sound start only from a gesture. A drag ends in no click.
for (const gesture of ["click", "keydown", "pointerup", "touchend"]) {
  addEventListener(gesture, () => {
    if (preferences().muted) return;
    audio ??= new AudioContext();
    void audio.resume();
  });
}

/**
 * A struck note that dies away.
 * @param {number} semitones Above concert A.
 * @param {{seconds: number, volume: number, delay?: number}} shape
 */
function strike(semitones, { seconds, volume, delay = 0 }) {
  if (audio?.state !== "running" || preferences().muted) return;
  const start = audio.currentTime + delay;
  const tone = new OscillatorNode(audio, { frequency: 440 * 2 ** (semitones / 12) });
  const loudness = new GainNode(audio, { gain: 0 });
  loudness.gain.setValueAtTime(0, start);
  loudness.gain.linearRampToValueAtTime(volume, start + 0.004);
  loudness.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  tone.connect(loudness).connect(audio.destination);
  tone.start(start);
  tone.stop(start + seconds);
}

/**
 * Glass on wood: a dull knock under a short ring.
 * @param {number} semitones
 */
function knock(semitones) {
  strike(semitones - 12, { seconds: 0.08, volume: 0.12 });
  strike(semitones + 12, { seconds: 0.14, volume: 0.03 });
}

export const sounds = {
  step: () => knock(-2),
  /** @param {number} leg Each hop of a chain is a note higher. */
  hop: (leg) => knock(3 + PENTATONIC[Math.min(leg, PENTATONIC.length - 1)]),
  turn: () =>
    [10, 15].forEach((note, index) => strike(note, { seconds: 0.5, volume: 0.03, delay: 0.12 + index * 0.1 })),
  end: () => [7, 3].forEach((note, index) => strike(note, { seconds: 0.9, volume: 0.035, delay: 0.15 + index * 0.25 })),
  low: () => [0, 0.16].forEach((delay) => strike(19, { seconds: 0.14, volume: 0.05, delay })),
  win: () =>
    [3, 7, 10, 15].forEach((note, index) => strike(note, { seconds: 1.2, volume: 0.05, delay: 0.15 + index * 0.13 })),
};

/**
 * What to play each time that a move lands.
 * @param {import("./board/types.js").Move} move
 */
export const soundOf = (move) => (isHop(move) ? sounds.hop : sounds.step);
