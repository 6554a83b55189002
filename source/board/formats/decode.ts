import type {Problem} from '../problems.ts';

export type Decoded = {readonly text: string; readonly notes: readonly string[]} | {readonly problem: Problem};

const SAVE_AS_UTF8 = 'Save it as UTF-8.';

// Windows' Western and Turkish code pages differ in these letters, of which only Icelandic uses the Western ones.
const TURKISH_TO_WESTERN: Record<string, string> = {
	Ğ: 'Ð',
	İ: 'Ý',
	Ş: 'Þ',
	ğ: 'ð',
	ı: 'ý',
	ş: 'þ',
	'\u008E': 'Ž',
	'\u009E': 'ž',
};

/** The text of a file in UTF-8, UTF-16 or a Latin Windows code page, with its line ends made alike. */
export function decode(bytes: Uint8Array): Decoded {
	const encoding = wideEncoding(bytes) ?? 'utf-8';
	const text = strictly(bytes, encoding);
	if (text === undefined && encoding !== 'utf-8') return refuse(`found damaged UTF-16 text. ${SAVE_AS_UTF8}`);
	if ((text ?? Buffer.from(bytes).toString('latin1')).replace(/\0+$/, '').includes('\0')) {
		return refuse('found binary data, expected text or an xlsx workbook.');
	}

	const decoded = text === undefined ? fromCodePage(bytes) : {text, notes: []};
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

function fromCodePage(bytes: Uint8Array): Decoded {
	const lenient = new TextDecoder().decode(bytes);
	const broken = lenient.split('\uFFFD');
	const sound = lenient.match(/[^\p{ASCII}\uFFFD]/gu)?.length ?? 0;
	if (sound >= broken.length - 1) {
		return refuse(`found a damaged character in UTF-8 text. Retype it.`, `line ${broken[0].split('\n').length}`);
	}

	const turkish = new TextDecoder('windows-1254').decode(bytes);
	// Read as Latin, other scripts come out as words of nothing but accents, or with signs in the middle.
	const accented = turkish.match(/\p{L}*[^\P{L}\p{ASCII}]\p{L}*/gu)?.join('') ?? '';
	const isAllAccents = accented.length > 8 && accented.replaceAll(/\p{ASCII}/gu, '').length > accented.length * 0.75;
	if (isAllAccents || /\p{L}[³¹¿±¶¼¾¥£¯¬]\p{Ll}/u.test(turkish)) {
		return refuse(`found text in a code page that is neither Turkish nor Western. ${SAVE_AS_UTF8}`);
	}

	const isWestern = /[áíóúæÁÍÓÚÆ]/.test(turkish) && !/[çüÇÜ]/.test(turkish);
	const text = turkish.replaceAll(
		isWestern ? /[ĞİŞğış\u008E\u009E]/g : /[\u008E\u009E]/g,
		letter => TURKISH_TO_WESTERN[letter],
	);
	const page = isWestern ? 'Windows-1252' : 'Windows-1254';
	return {text, notes: [`The file is not UTF-8, and was read as ${page}. If a name looks wrong, save it as UTF-8.`]};
}
