import {BANK, type Board} from '../../game/engine/index.ts';

/** The board and the people round it: what a sentence needs in order to name things. */
export type SeatedBoard = {
	readonly board: Board;
	readonly seats: ReadonlyArray<{
		readonly name: string;
		readonly bot?: string;
		readonly program?: string;
		readonly token?: string;
	}>;
};

export function nameOf({seats}: SeatedBoard, player: number): string {
	return player === BANK ? 'the bank' : seats[player - 1].name;
}

export function placeOf({board}: Pick<SeatedBoard, 'board'>, space: number): string {
	return board.spaces[space].name;
}
