import {element, styleValue} from './screen.ts';

/** Two soft notes, a fifth apart. */
const NOTES = [
	{hertz: 659, delay: 0},
	{hertz: 988, delay: 0.12},
];
const FADING_SECONDS = 0.6;
const VOLUME = 0.12;
const VIBRATION = [60, 60, 60];

function chime(audio: AudioContext): void {
	for (const {hertz, delay} of NOTES) {
		const start = audio.currentTime + delay;
		const [tone, volume] = [new OscillatorNode(audio, {frequency: hertz}), new GainNode(audio, {gain: 0})];
		// A note that starts at full strength clicks.
		volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.01);
		volume.gain.exponentialRampToValueAtTime(0.001, start + FADING_SECONDS);
		tone.connect(volume).connect(audio.destination);
		tone.start(start);
		tone.stop(start + FADING_SECONDS);
	}
}

/** Gives what rings the bell: a chime, a buzz, and a glow for whoever has neither. */
export function prepareBell(): () => void {
	let audio: AudioContext | undefined;
	// A browser lets a page make sound only after a key or a tap, and a phone stops it again whenever it sleeps.
	const allowSound = (): void => {
		audio ??= new AudioContext();
		if (audio.state !== 'running') audio.resume().catch(() => {});
	};

	for (const type of ['keydown', 'click']) addEventListener(type, allowSound, {capture: true});
	return () => {
		if (audio?.state === 'running') chime(audio);
		if (audio && 'vibrate' in navigator) navigator.vibrate(VIBRATION);
		const glow = [`inset 0 0 24px 4px ${styleValue('gold')}`, 'none'];
		element('glow', HTMLElement).animate({boxShadow: glow}, {duration: 900, easing: 'ease-in'});
	};
}
