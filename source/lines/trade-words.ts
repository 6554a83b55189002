import {isEmpty, type Action, type Bundle} from '../engine/index.ts';
import {sum} from '../math/numbers.ts';
import {InputError} from '../text/input-error.ts';

type TradeTerms = Pick<Extract<Action, {kind: 'trade'}>, 'give' | 'get'>;

export const TRADE_GRAMMAR = 'give ITEMS get ITEMS, where an item is a space number, an amount such as $50, or card';

function readBundle(items: readonly string[]): Bundle {
	const amounts = items.filter(item => item.startsWith('$')).map(item => Number(item.replaceAll(/\D/g, '')));
	return {
		cash: sum(amounts),
		deeds: items.filter(item => /^\d+$/.test(item)).map(Number),
		cards: items.filter(item => item === 'card').length,
	};
}

/** Either side may be left out. The sign of an amount is always $, whatever the board's currency. */
export function readTerms(words: readonly string[]): TradeTerms {
	const items = String.raw`((?: (?:\d+|\$\d+|\$\d{1,3}(?:,\d{3})+|card))*)`;
	const match = new RegExp(`^(?: give${items})?(?: get${items})?$`).exec(
		words.map(word => ` ${word.toLowerCase()}`).join(''),
	);
	if (!match) throw new InputError(`The terms of a trade are ${TRADE_GRAMMAR}. For example: trade 2 give 1 $50 get 39`);
	const [, give = '', get = ''] = match;
	return {give: readBundle(give.split(' ')), get: readBundle(get.split(' '))};
}

export function writeTerms({give, get}: TradeTerms): string {
	const side = (word: string, bundle: Bundle): Array<string | number> => {
		const {deeds, cards, cash} = bundle;
		return isEmpty(bundle)
			? []
			: [word, ...deeds, ...Array.from({length: cards}, () => 'card'), ...(cash > 0 ? [`$${cash}`] : [])];
	};

	return [...side('give', give), ...side('get', get)].join(' ');
}
