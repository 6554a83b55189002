import {validate} from '../../board/validate.ts';
import type {Entrant, Simulation} from './tally.ts';

export type WorkerSetup<Player extends Entrant> = Omit<Simulation<Player>, 'board'> & {readonly document: string};

/** A cloned board's words would be copies, which are far slower to compare than the engine's own. So it comes as text. */
export function simulationFrom<Player extends Entrant>({document, ...rest}: WorkerSetup<Player>): Simulation<Player> {
	return {...rest, board: validate(JSON.parse(document), {name: '', presets: new Map()}).board};
}
