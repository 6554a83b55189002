import type {State} from '../../game/engine/index.ts';
import type {Situation} from '../bot.ts';
import type {Weights} from './network.ts';

/** Games that are won by gathering sets are so unlike the others that each kind has its own weights. */
export type Networks = {readonly sets: Weights; readonly plain: Weights};

/** A situation, as seen by someone with these weights. */
export type ExpertView = Situation & {readonly networks: Networks};

/** Every view is made here, field by field. Spread copies differ in shape, and each new shape has the expert compiled again. */
export function viewOf(situation: Situation, networks: Networks, state: State = situation.state): ExpertView {
	const {board, facts, random, muted, askPrice} = situation;
	return {board, state, facts, random, muted, askPrice, networks};
}
