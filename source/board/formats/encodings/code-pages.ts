import iconv from 'iconv-lite';
import {detectAll} from 'jschardet';
import {isGarbled, isOneLanguage, wordsBeyondAscii} from './spelling.ts';

type Guess = {readonly page: string; readonly text: string};

const [WESTERN, TURKISH] = ['Windows-1252', 'Windows-1254'];

/**
 * What Windows, DOS, the Mac and Unix have commonly saved. Rarer pages would only win short files by chance.
 * Each is spelt as the detector gives it back, capitals and all.
 */
const PAGES = [
	'Windows-1250 Windows-1251 Windows-1252 Windows-1253 Windows-1254 Windows-1255 Windows-1256 Windows-1257',
	'CP874 CP932 CP949 GB18030 Big5',
	'cp437 cp850 cp852 cp857 IBM866',
	'MacRoman MacCyrillic',
	'ISO-8859-2 ISO-8859-5 ISO-8859-7 KOI8-R koi8-u EUC-JP',
].flatMap(family => family.split(' '));

const SAMPLE_BYTES = 20_000;
const MOSTLY = 0.5;
/** To overrule a usual reading that looks sound, another must make one language of several, change this many words and be this much likelier. */
const EVIDENCE = {words: 4, odds: 1.15};

/** `garbled` is the share of the words that no language would write. */
type Reading = {readonly page: string; readonly words: string[]; readonly garbled: number; readonly confidence: number};

/** The Western and Turkish pages differ in six letters, of which only Icelandic and Faroese use the Western ones. */
function usualPage(sample: Buffer): string {
	const text = iconv.decode(sample, TURKISH);
	const isIcelandic = /[áíóúæÁÍÓÚÆ]/.test(text) && !/[çüÇÜ]/.test(text);
	return /[ĞİŞğış]/.test(text) && !isIcelandic ? TURKISH : WESTERN;
}

/** The lines that can tell one page from another. No common page uses a line end as part of a character. */
function sampleOf(bytes: Buffer): Buffer {
	const lines = bytes
		.toString('latin1')
		.split(/[\r\n]+/)
		.filter(line => /\P{ASCII}/u.test(line));
	const text = lines.join('\n').replaceAll(/(?<=\p{ASCII}{2})[\d\t ,;]{2,}/gu, ' ');
	const end = text.length > SAMPLE_BYTES ? text.lastIndexOf(' ', SAMPLE_BYTES) : -1;
	return Buffer.from(text.slice(0, end > 0 ? end : SAMPLE_BYTES), 'latin1');
}

function overrules(rival: Reading, usual: Reading): boolean {
	if (usual.garbled > 0) return rival.confidence >= usual.confidence || usual.garbled > MOSTLY;
	const known = new Set(usual.words);
	return (
		isOneLanguage(rival.words) &&
		!isOneLanguage(usual.words) &&
		rival.words.filter(word => !known.has(word)).length >= EVIDENCE.words &&
		rival.confidence > usual.confidence * EVIDENCE.odds
	);
}

/**
 * The likeliest reading of text that is not Unicode, or nothing if all are garbled.
 * A few names are too little for the detector alone, which takes "Città" for Cyrillic. So spelling comes before its ranking.
 */
export function guessCodePage(content: Uint8Array): Guess | undefined {
	const bytes = Buffer.from(content);
	const sample = sampleOf(bytes);
	const ranking = detectAll(sample, {minimumThreshold: 0, detectEncodings: PAGES});
	const readAs = (page: string): Reading => {
		const words = wordsBeyondAscii(iconv.decode(sample, page));
		const confidence = ranking.find(({encoding}) => encoding === page)?.confidence ?? 0;
		return {page, words, garbled: words.filter(isGarbled).length / Math.max(1, words.length), confidence};
	};

	const usual = readAs(usualPage(sample));
	const rivals = ranking
		.flatMap(({encoding}) => (encoding && PAGES.includes(encoding) ? [readAs(encoding)] : []))
		.filter(({garbled}) => garbled === 0 || garbled < usual.garbled / 4);
	const rival =
		rivals.find(({words, confidence}) => confidence * EVIDENCE.odds > rivals[0].confidence && isOneLanguage(words)) ??
		rivals.at(0);
	const {page, garbled, words} = rival && overrules(rival, usual) ? rival : usual;
	const text = iconv.decode(bytes, page);
	return text.includes('\uFFFD') || (garbled > MOSTLY && words.length > 1) ? undefined : {page, text};
}
