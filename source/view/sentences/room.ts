import type {Motion, Parting} from '../../table/room/room-view.ts';

const MOTIONS: Record<Motion, string> = {
	stop: 'end the game',
	undo: 'undo the last move',
	redo: 'redo the move',
	rematch: 'play again',
};

/** To follow "asks to". */
export function describeMotion(motion: Motion): string {
	return MOTIONS[motion];
}

export const PARTINGS: Record<Parting, string> = {
	left: 'You have left the table.',
	replaced: 'You have joined from somewhere else, so this screen is closed.',
	removed: 'The host has removed you from the table.',
	closed: 'The host has closed the table.',
	crowdedOut: 'The room is full and you had given no name yet, so a newcomer has your place.',
	codeChanged: 'The table has a new code. Ask the host for the new invitation.',
};

export const SEEDED_NOTICE = 'These dice come from a seed, so someone who knows it could foresee them.';

/** For the host, who decides. */
export function describeClaim(name: string): string {
	return `They say that they are ${name}, without ${name}'s own link. That link can always take the seat back.`;
}
