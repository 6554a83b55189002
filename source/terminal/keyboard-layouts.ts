import {asciiDigits} from '../text/digits.ts';

const QWERTY = 'qwertyuiop asdfghjkl zxcvbnm';

/** What other layouts type with the same keys. A dot stands where that is ASCII, which must keep its own meaning. */
const LAYOUTS = {
	russian: 'йцукенгшщз фывапролд ячсмить',
	ukrainian: '.......... .і....... .......',
	greek: '.ςερτυθιοπ ασδφγηξκλ ζχψωβνμ',
	hebrew: '..קראטוןםפ שדגכעיחלך זסבהנמצ',
	arabic: 'ضصثقفغعهخح شسيبلاتنم ئءؤر.ىة',
	persian: '.......... ..ی...... ظطز.ذدپ',
	thai: 'ๆไำพะัีรนย ฟหกดเ้่าส ผปแอิืท',
	korean: 'ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ ㅁㄴㅇㄹㅎㅗㅓㅏㅣ ㅋㅌㅊㅍㅠㅜㅡ',
	japanese: '..え...ういお. あ........ .....ん.',
};

const LATIN_KEYS = new Map([
	...Object.values(LAYOUTS).flatMap(keys =>
		keys.split('').flatMap((typed, at) => (/[. ]/.test(typed) ? [] : [[typed, QWERTY[at]] as const])),
	),
	['لا', 'b'],
	['؟', '?'],
]);

/** The key of a Latin keyboard that a character stands for, whatever its case, its width or its layout. */
export function latinKey(character: string): string {
	const small = character.toLowerCase();
	return LATIN_KEYS.get(small) ?? asciiDigits(small.normalize('NFKC'));
}
