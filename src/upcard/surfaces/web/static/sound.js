// Makes every sound from tones and noise. Only one plays at a time, so none can pile up.

const IDLE_MS = 10_000; // a running AudioContext costs processor time even when it is silent
const TOO_LATE_MS = 400;

/**
 * A note is its start and length in seconds, and its pitch as a MIDI number, or 0 for a card's
 * swish. A sound cuts off one of a lower rank, and gives way to any other. After it starts, it
 * stays away for `rest` seconds.
 * @type {Record<SoundName, { rank: number, rest: number, notes: number[][] }>}
 */
const SOUNDS = {
  card: { rank: 0, rest: 0.25, notes: [[0, 0.09, 0]] },
  tick: { rank: 1, rest: 0.7, notes: [[0, 0.07, 86]] },
  bust: { rank: 2, rest: 2.5, notes: run([58, 54, 49], 0.13, 0.4) },
  win: { rank: 3, rest: 2.5, notes: run([72, 76, 79], 0.08, 0.45) },
  set: { rank: 3, rest: 1, notes: run([81, 85, 88], 0.06, 0.35) },
  open: { rank: 3, rest: 3, notes: run([67, 74], 0.14, 0.6) },
  natural: { rank: 4, rest: 4, notes: run([72, 76, 79, 84, 88], 0.07, 0.8) },
  turn: { rank: 5, rest: 1, notes: run([81, 76, 81], 0.11, 0.4) },
  champion: { rank: 6, rest: 4, notes: run([67, 72, 76, 79, 76, 79, 84], 0.14, 1.2) },
};

/**
 * Returns notes that follow each other, of which the last rings on.
 * @param {number[]} pitches
 * @param {number} gap
 * @param {number} last
 */
function run(pitches, gap, last) {
  return pitches.map((pitch, n) => [n * gap, n < pitches.length - 1 ? 2 * gap : last, pitch]);
}

/** @type {AudioContext | undefined} */
let context;
/** @type {{ rank: number, until: number, output?: GainNode }} */
let playing = { rank: 0, until: 0 };
/** @type {Partial<Record<SoundName, number>>} */
const restsUntil = {};
let loudness = 0;
let idle = 0;

/** @param {number} percent */
export function setVolume(percent) {
  loudness = 0.6 * (percent / 100) ** 2; // the ear hears ratios
  if (!loudness) playing.output?.disconnect();
}

/** Starts the audio. A browser, unlike OBS, allows that only once the page has been pressed. */
export async function wake() {
  if (!loudness || !globalThis.AudioContext) return;
  const audio = (context ??= new AudioContext());
  clearTimeout(idle);
  idle = setTimeout(() => audio.suspend(), IDLE_MS);
  if (audio.state !== "running") await audio.resume().catch(() => {});
  return audio;
}

/** @param {SoundName} name */
export async function play(name) {
  const { rank, rest, notes } = SOUNDS[name];
  const asked = performance.now();
  const givesWay = asked < playing.until && rank <= playing.rank;
  if (!loudness || givesWay || asked < (restsUntil[name] ?? 0)) return;
  playing.output?.disconnect();
  const seconds = Math.max(...notes.map(([start, length]) => start + length));
  /** @type {typeof playing} */
  const own = (playing = { rank, until: asked + 1000 * seconds });
  restsUntil[name] = asked + 1000 * rest;

  const audio = await wake();
  if (!audio || playing !== own || performance.now() - asked > TOO_LATE_MS) return;
  own.output = new GainNode(audio, { gain: loudness });
  own.output.connect(audio.destination);
  for (const [start, length, pitch] of notes) {
    const at = audio.currentTime + start;
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, at).linearRampToValueAtTime(1, at + 0.008);
    envelope.gain.exponentialRampToValueAtTime(0.002, at + length);
    const frequency = 440 * 2 ** ((pitch - 69) / 12);
    const source = pitch
      ? new OscillatorNode(audio, { type: "triangle", frequency })
      : new AudioBufferSourceNode(audio, { buffer: noise(audio, length) });
    const filter = new BiquadFilterNode(audio, {
      type: pitch ? "lowpass" : "bandpass",
      frequency: 3000,
    });
    source.connect(filter).connect(envelope).connect(own.output);
    source.start(at);
    source.stop(at + length);
  }
}

/**
 * @param {AudioContext} audio
 * @param {number} seconds
 */
function noise({ sampleRate }, seconds) {
  const buffer = new AudioBuffer({ sampleRate, length: Math.ceil(sampleRate * seconds) });
  const samples = buffer.getChannelData(0);
  for (let n = 0; n < samples.length; n++) samples[n] = 2 * Math.random() - 1;
  return buffer;
}
