import type {Reason} from '../bots/bot.ts';
import type {RoomOptions} from './hosting.ts';

/** The reasons from whose figures a bot's bid limit could be worked out, and what it says in their place. */
const DISCREET: Partial<Record<Reason['kind'], Reason['kind']>> = {
	pastLimit: 'tooDear',
	worthMore: 'belowWorth',
	goodTrade: 'worthIt',
	keepsReserve: 'canPay',
	needsReserve: 'cashServesBetter',
};

/** A bot's reason as it is told at a hosted table, where its rivals are not all at one keyboard. */
export function discreet({kind, figure, shift}: Reason, options: RoomOptions): Reason {
	const vaguer = DISCREET[kind];
	return vaguer ? {kind: vaguer} : {kind, figure, shift: options.advice ? shift : undefined};
}
