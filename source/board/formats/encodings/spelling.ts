/** The letters that each language adds to a to z, in lower case. Near neighbours share a line. */
const ALPHABETS = [
	'àâæçéèêëîïôœùûüÿ', // French
	'äöüßé', // German
	'áéíóúñü', // Spanish
	'áâãàçéêíóôõúü', // Portuguese
	'àèéíïòóúüç', // Catalan
	'àèéìòù', // Italian and Gaelic
	'áéèëíïóöúü', // Dutch
	'åäöéü', // Swedish and Finnish
	'åæøéèóòô', // Danish and Norwegian
	'áðéíóúýþæöø', // Icelandic and Faroese
	'äöõüšž', // Estonian
	'çğıöşüâîû', // Turkish
	'áäčďéěíĺľňóôŕřšťúůýž', // Czech and Slovak
	'ąćęłńóśźż', // Polish
	'áéíóöőúüű', // Hungarian
	'čćđšž', // Croatian and Slovene
	'ăâîşţ', // Romanian
	'ąčęėįšųūž', // Lithuanian
	'āčēģīķļņšūž', // Latvian
].map(letters => new RegExp(`^[a-z${letters}]+$`));

/** What a byte turns into under the wrong code page, and hardly ever stands for under the right one. */
const NONSENSE = [
	/[\u0080-\u009F\uFFFD\p{Co}\u2500-\u259F¤¦¨¬¯¸ˆ˜ˇ˘˙˛˝‡‰]/u,
	// A sign inside a word, other than an apostrophe, a dash or the like.
	/\p{sc=Latin}[^\p{L}\p{M}\p{ASCII}\s‘’´–—…·•\u00AD\u3000-\u303F\uFF00-\uFFEF・]\p{Ll}|\p{L}[ºª]\p{Ll}/u,
	// A sign against a word, on the side where it does not belong.
	/[£¥§¶±¼½¾³¹]\p{Ll}{2}|\p{L}[‚„¡¿¢¥¶±¹³¾¼‹]|\p{Ll}{2}ª/u,
	// An accented capital inside a word.
	/\p{Ll}(?![A-Z])\p{Lu}|\p{Lu}(?![A-Z])\p{Lu}\p{Ll}/u,
	/\p{sc=Latin}[\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Thai}]/u,
	/[\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Thai}]\p{sc=Latin}/u,
	/[a-z][\p{sc=Han}\p{sc=Hangul}]+[a-z]/u,
];

function latinWords(text: string): string[] {
	return (
		text
			.replaceAll('İ', 'i')
			.replaceAll(/[ºª]/g, '')
			.toLowerCase()
			.match(/\p{sc=Latin}+/gu) ?? []
	);
}

function isMisspelt(word: string): boolean {
	// Read as Latin, other scripts come out as words of nothing but accents.
	return /^[^a-z]{4,}$/.test(word) || !ALPHABETS.some(alphabet => alphabet.test(word));
}

/** The different words that have more than ASCII in them, each with the signs round it. */
export function wordsBeyondAscii(text: string): string[] {
	return [...new Set(text.match(/[A-Za-z\P{ASCII}]+/gu))].filter(word => /\P{ASCII}/u.test(word));
}

/** Whether no language would write this word, so that it was likely decoded wrongly. */
export function isGarbled(word: string): boolean {
	return NONSENSE.some(pattern => pattern.test(word)) || latinWords(word).some(isMisspelt);
}

/** Whether one alphabet has all the Latin letters of these words. */
export function isOneLanguage(words: readonly string[]): boolean {
	const latin = latinWords(words.join(' '));
	return ALPHABETS.some(alphabet => latin.every(word => alphabet.test(word)));
}
