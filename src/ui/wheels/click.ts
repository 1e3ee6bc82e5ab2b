/** What a hand feels and hears as a wheel clicks into place. */
import type { App } from '../../store/app/app';

const VIBRATION_MS = 8;
const SOUND = { hertz: 900, volume: 0.12, seconds: 0.03 };

/** Browsers allow only a few of these, so it is made once, at the first sound. */
let audio: AudioContext | undefined;

function sound(): void {
  audio ??= new AudioContext();
  void audio.resume();
  const tone = new OscillatorNode(audio, { type: 'triangle', frequency: SOUND.hertz });
  const fading = new GainNode(audio);
  const end = audio.currentTime + SOUND.seconds;
  fading.gain
    .setValueAtTime(SOUND.volume, audio.currentTime)
    .exponentialRampToValueAtTime(1e-3, end);
  tone.connect(fading).connect(audio.destination);
  tone.start();
  tone.stop(end);
}

export function click({ settings, host }: App): void {
  const { navigator } = host.window;
  if (settings.get('vibration') && 'vibrate' in navigator) navigator.vibrate(VIBRATION_MS);
  if (settings.get('sound')) sound();
}
