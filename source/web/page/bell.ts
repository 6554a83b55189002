/** In hertz: two soft notes a fifth apart for a call, and one for chat. */
const TUNES = {call: [659, 988], chat: [523]};
const SECONDS = {apart: 0.12, fading: 0.6};
const VOLUME = 0.12;
const VIBRATION = [60, 60, 60];

let audio: AudioContext | undefined;

// A browser lets a page make sound only after a key or a tap, and a phone stops it again whenever it sleeps.
function allowSound(): void {
	audio ??= new AudioContext();
	if (audio.state !== 'running') audio.resume().catch(() => {});
}

for (const type of ['keydown', 'click', 'touchend']) addEventListener(type, allowSound, {capture: true});

export function chime(kind: keyof typeof TUNES): void {
	if (!audio) return;
	if (kind === 'call' && 'vibrate' in navigator) navigator.vibrate(VIBRATION);
	if (audio.state !== 'running') return;
	for (const [index, frequency] of TUNES[kind].entries()) {
		const start = audio.currentTime + index * SECONDS.apart;
		const [tone, volume] = [new OscillatorNode(audio, {frequency}), new GainNode(audio, {gain: 0})];
		// A note that starts at full strength clicks.
		volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.01);
		volume.gain.exponentialRampToValueAtTime(0.001, start + SECONDS.fading);
		tone.connect(volume).connect(audio.destination);
		tone.start(start);
		tone.stop(start + SECONDS.fading);
	}
}
