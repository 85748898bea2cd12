// The microphone, which stays open between takes so that none has to wait for it.

// Filters meant for calls eat the breath before a t or a c.
const RAW = { echoCancellation: false, noiseSuppression: false, channelCount: 1 };
// People press Stop while the last sound is still leaving their mouth.
const TAIL_MS = 500;

let stream;
let context;
let analyser;

export const canRecord = () => Boolean(navigator.mediaDevices && window.MediaRecorder);

// A phone call, or another tab, can take it away.
export const isOpen = () => Boolean(stream?.active);

// After a call or the lock screen an iPhone's track is live but silent, until it is asked for again.
document.addEventListener("visibilitychange", () => document.hidden && close());

export function close() {
  for (const track of stream?.getTracks() ?? []) track.stop();
  context?.close();
  stream = context = analyser = undefined;
}

export async function open() {
  close();
  context = new AudioContext(); // before the wait, while Safari still counts it as part of the tap
  stream = await navigator.mediaDevices.getUserMedia({ audio: RAW });
  for (const track of stream.getTracks()) track.addEventListener("mute", close);
  analyser = context.createAnalyser();
  context.createMediaStreamSource(stream).connect(analyser);
  context.resume();
}

// From 0 at -60 dB to 1 at full scale.
export function level() {
  if (!analyser) return 0;
  const samples = new Float32Array(analyser.fftSize);
  analyser.getFloatTimeDomainData(samples);
  const peak = Math.max(...samples.map(Math.abs));
  return Math.max(0, 1 + Math.log10(peak) / 3);
}

// Each browser records in its own format, and the server reads them all.
export function record(mostSeconds) {
  const recorder = new MediaRecorder(stream, { audioBitsPerSecond: 96000 });
  const pieces = [];
  const when = (name) => new Promise((resolve) => recorder.addEventListener(name, resolve));
  const cut = () => recorder.state === "inactive" || recorder.stop();
  recorder.addEventListener("dataavailable", ({ data }) => pieces.push(data));
  recorder.start();
  const startedAt = performance.now();
  // A second too long, so that the server says so and does not keep half a sentence.
  setTimeout(cut, (mostSeconds + 1) * 1000);
  return {
    started: when("start"),
    sound: when("stop").then(() => new Blob(pieces, { type: recorder.mimeType })),
    // Gives how far into the sound Stop was pressed, so that the server can leave the tap out.
    stop(pressedAt) {
      setTimeout(cut, TAIL_MS);
      return Math.round(pressedAt - startedAt);
    },
    cut,
  };
}
