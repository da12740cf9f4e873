/** E5, then A5. */
const NOTES_HZ = [659.25, 880];
const NOTE = { apartSeconds: 0.14, seconds: 0.7, volume: 0.15 };
const TOO_LATE_MS = 1000;

let audio: AudioContext | undefined;

/** A browser lets a page make sound only after a tap or a key, and Safari wants this called in one. */
export async function wakeSound(): Promise<AudioContext> {
  audio ??= new AudioContext();
  await audio.resume();
  return audio;
}

export async function playChime(): Promise<void> {
  const askedAt = performance.now();
  const output = await wakeSound();
  // The browser held it back until the next tap, by when the player is here anyway.
  if (performance.now() - askedAt > TOO_LATE_MS) return;
  for (const [index, frequency] of NOTES_HZ.entries()) {
    const start = output.currentTime + index * NOTE.apartSeconds;
    const fading = new GainNode(output, { gain: 0 });
    fading.gain.setValueAtTime(NOTE.volume, start);
    fading.gain.exponentialRampToValueAtTime(0.001, start + NOTE.seconds);
    const tone = new OscillatorNode(output, { frequency });
    tone.connect(fading).connect(output.destination);
    tone.start(start);
    tone.stop(start + NOTE.seconds);
  }
}
