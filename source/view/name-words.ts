/** As they stand on maps and signs. */
const USUAL_FORMS = new Map(
	[
		'Avenue Ave, Street St, Saint St, Road Rd, Place Pl, Square Sq, Boulevard Blvd, Lane Ln, Drive Dr, Court Ct',
		'Terrace Ter, Gardens Gdns, Mount Mt, Railroad RR, Railway Rly, Station Stn, Company Co, Building Bldg',
		'Center Ctr, Centre Ctr, Apartments Apts, Residence Res, University Univ, North N, South S, East E, West W',
	]
		.flatMap(row => row.split(', '))
		.map(pair => pair.split(' ') as [string, string]),
);

function setOf(...rows: string[]): Set<string> {
	return new Set(rows.flatMap(row => row.toLowerCase().split(' ')));
}

/** In English, French, German, Spanish, and then Italian, Portuguese, Dutch and Turkish. */
const SMALL_WORDS = setOf(
	'& + / - – the a an of and for to at in on by with from my our your his her their where when just',
	"le la les l' de du des d' et à au aux en sur chez mon ma mes notre nos",
	'der die das den dem ein eine und am im an auf bei ins vom von zu zum zur mein meine unser unsere',
	'el los las del al y mi mis nuestro nuestra',
	'il di dei della e da do dos het van ve',
);

/** Kinds of place and titles, which go with a name but are not one. */
const GENERAL_WORDS = setOf(
	...[...USUAL_FORMS].flat(),
	'Crescent Close Row Way Hill Hall House Church District Line Works Day Night Number No First Last Old Great Little Uncle Aunt Auntie',
	'Rue Bd Av Allée Quai Faubourg Gare Compagnie Sainte',
	'Straße Strasse Str Platz Allee Weg Bahnhof',
	'Calle Avenida Paseo Plaza Ronda Glorieta Estación Compañía San Santa',
	'Via Viale Corso Piazza Stazione Rua Caddesi Sokağı Bulvarı Meydanı',
);

export function usualForm(word: string): string {
	return USUAL_FORMS.get(word) ?? word;
}

/** One word at least stays whole, since "N St" names nothing. */
export function usualForms(words: readonly string[]): string[] {
	const keepsFirst = words.every(word => USUAL_FORMS.has(word));
	return words.map((word, index) => (index === 0 && keepsFirst ? word : usualForm(word)));
}

/** Words that stand in many of a board's names, and so tell none apart. */
export function commonWords(names: Iterable<string>): Set<string> {
	const uses = new Map<string, number>();
	for (const name of new Set(names)) {
		for (const word of name.split(' ')) uses.set(word, (uses.get(word) ?? 0) + 1);
	}

	return new Set([...uses].filter(([word, times]) => times >= 3 && !/\d/.test(word)).map(([word]) => word));
}

export type Word = {
	readonly text: string;
	/** The space, comma or hyphen that follows it, if any. */
	readonly gap: string;
	/** In "Rue de la Paix", Rue is general, de and la are small, and Paix is telling. */
	readonly role: 'small' | 'general' | 'telling';
};

/** The words of a name, of which one at least is telling. "Saint-Michel" and "d'Orsay" are two words each. */
export function readWords(name: string, common: ReadonlySet<string>): Word[] {
	const pieces = name.split(/(?<= )|(?<=\p{L}{3}-)(?=\p{Lu})|(?<=(?:^| )[dlDL]['’])/u);
	const words = pieces.map((piece, index): Word => {
		const text = piece.replace(/(?<=.)[,;:]? $|(?<=.)-$/, '');
		const plain = text.toLowerCase().replace('’', "'").replace(/\.$/, '');
		// A last word is never small, whatever it means in another language: "Dad's Den", "Camper Van".
		const isSmall = index < pieces.length - 1 && SMALL_WORDS.has(text.toLowerCase().replace('’', "'"));
		const isGeneral = GENERAL_WORDS.has(plain) || common.has(text) || !/[\p{L}\p{N}]/u.test(text);
		return {text, gap: piece.slice(text.length), role: isSmall ? 'small' : isGeneral ? 'general' : 'telling'};
	});
	if (words.some(({role}) => role === 'telling')) return words;
	// "The Little Church" goes by its last word, but "North Street" by its first.
	const general = words.filter(({role}) => role === 'general');
	const chosen = general.findLast(({text}) => !USUAL_FORMS.has(text) && text.length > 4) ?? general[0];
	return words.map(word => (word === chosen ? {...word, role: 'telling'} : word));
}
