import {colorNamedBy} from '../../../text/colors.ts';
import type {SpaceDocument} from '../../schema.ts';
import {colorOfWord, foldWord} from '../../words/meanings.ts';
import {CLASSIC_STREETS} from './classic.ts';
import type {SpaceDraft} from './draft.ts';

type SetKeys = Pick<SpaceDocument, 'group' | 'color'>;

export function hexOf(text: string): string | undefined {
	const digits = /^(?:#|0x)?([\da-f]{6})$|^#([\da-f]{3})$/i.exec(text)?.slice(1).find(Boolean)?.toLowerCase();
	return digits && `#${digits.length === 3 ? digits.replaceAll(/./g, '$&$&') : digits}`;
}

function paintOf(text: string): string | undefined {
	return hexOf(text) ?? colorNamedBy(colorOfWord(text) ?? '');
}

/** Each street's group and colour. Colour means the set, unless the set is given as well. */
export function setKeysFor(streets: readonly SpaceDraft[], filled: Set<string>): SetKeys[] {
	const words = streets.map(({set, color}) => set ?? color);
	if (streets.length === CLASSIC_STREETS.length && words.every(word => word === undefined)) {
		filled.add('the colour sets');
		return CLASSIC_STREETS.map(({group}) => ({group}));
	}

	const keyOf = (word: string): string => foldWord(word) || word;
	const spellings = new Map(
		words.flatMap(word => (word === undefined ? [] : [[keyOf(word), word] as const])).reverse(),
	);
	const colors = [...spellings.values()].map(colorOfWord);
	return words.map((word, at) => {
		if (word === undefined) return {};
		const color = colorOfWord(word);
		// Green and DarkGreen are two sets, though both are painted green.
		const isOnlyOne = colors.filter(other => other === color).length === 1;
		const group = color && isOnlyOne ? color : (spellings.get(keyOf(word)) ?? word);
		const isLighter = color === 'blue' && colors.includes('dark blue') && !colors.includes('light blue');
		const paint = isLighter ? 'sky' : (paintOf(streets[at].color ?? '') ?? paintOf(word));
		return {group, ...(paint !== undefined && paint !== colorNamedBy(group) && {color: paint})};
	});
}
