import {quote} from '../../../text/clean.ts';
import {list} from '../../../text/words.ts';
import {LIMITS} from '../../limits.ts';
import type {Problem} from '../../problems.ts';

type Decoded = {readonly text: string; readonly notes: readonly string[]} | {readonly problem: Problem};

const SAVE_AS_UTF8 = 'Save it as UTF-8.';
const SAMPLES = 4;

/** The text of a file in UTF-8, UTF-16 or a code page, with its line ends made alike. */
export async function decode(bytes: Uint8Array): Promise<Decoded> {
	const encoding = wideEncoding(bytes) ?? 'utf-8';
	const text = strictly(bytes, encoding);
	if (text === undefined && encoding !== 'utf-8') return refuse(`found damaged UTF-16 text. ${SAVE_AS_UTF8}`);
	if ((text ?? Buffer.from(bytes).toString('latin1')).replace(/\0+$/, '').includes('\0')) {
		return refuse('found binary data, expected text or an xlsx workbook. If it is text, save it as UTF-8.');
	}

	const decoded = text === undefined ? await fromOtherThanUtf8(bytes) : {text, notes: []};
	if ('problem' in decoded) return decoded;
	// Ctrl-Z is how DOS ended a file.
	// oxlint-disable-next-line no-control-regex
	return {...decoded, text: decoded.text.replaceAll(/^\uFEFF+|[\0\u001A]+$/g, '').replaceAll(/\r*\n|\r/g, '\n')};
}

function refuse(message: string, where = ''): Decoded {
	return {problem: {where, message}};
}

function strictly(bytes: Uint8Array, encoding: string): string | undefined {
	try {
		return new TextDecoder(encoding, {fatal: true}).decode(bytes);
	} catch {
		return undefined;
	}
}

/** UTF-16 shows in its byte-order mark, or else in the zero half of each Latin character. */
function wideEncoding(bytes: Uint8Array): string | undefined {
	if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
	if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
	const sample = bytes.subarray(0, 400);
	const [even, odd] = [0, 1].map(half => sample.filter((byte, index) => byte === 0 && index % 2 === half).length);
	if (Math.abs(even - odd) <= sample.length / 4) return undefined;
	return odd > even ? 'utf-16le' : 'utf-16be';
}

async function fromOtherThanUtf8(bytes: Uint8Array): Promise<Decoded> {
	const lenient = new TextDecoder('utf-8', {ignoreBOM: true}).decode(bytes);
	const broken = lenient.split('\uFFFD');
	const sound = lenient.match(/[^\p{ASCII}\uFFFD]/gu)?.length ?? 0;
	if (sound >= broken.length - 1 || lenient.startsWith('\uFEFF')) {
		return refuse(
			'found a character that is damaged, or in another encoding than UTF-8. Retype it, and save the file as UTF-8.',
			`line ${broken[0].split('\n').length}`,
		);
	}

	const guess = (await import('./code-pages.ts')).guessCodePage(bytes);
	if (!guess) return refuse(`found text that is not UTF-8, in an encoding that could not be told. ${SAVE_AS_UTF8}`);
	const names = list(samplesOf(guess.text).map(quote));
	return {
		text: guess.text,
		notes: [
			`The file is not UTF-8, and was read as ${guess.page}, which gives ${names}. If that looks wrong, save it as UTF-8.`,
		],
	};
}

/** The first few values that each show another of the letters that were guessed at. */
function samplesOf(text: string): string[] {
	const samples: string[] = [];
	for (const [value] of text.matchAll(/[^\r\n\t,;:|"{}[\]]+/g)) {
		const shown = samples.join('');
		if (value.match(/\P{ASCII}/gu)?.some(letter => !shown.includes(letter)))
			samples.push(
				value
					.replace(/^[ -]+/, '')
					.trimEnd()
					.slice(0, LIMITS.nameLength),
			);
		if (samples.length === SAMPLES) break;
	}

	return samples;
}
