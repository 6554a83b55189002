import {playersOf, type Game} from '../../../game/engine/index.ts';
import {nameOf, type SeatedBoard} from '../../../view/sentences/table.ts';
import {tokenChip} from '../marks.ts';
import {ACCENT, playerBadge} from '../style/palette.ts';
import {BLANK, clip, DIM, type Line} from '../style/spans.ts';

function standingOn({state}: Game, space: number, arePrisoners: boolean): number[] {
	// A player whose fall ends the game stays on the final board, to show where it happened.
	const isShown = (player: number): boolean =>
		state.out[player] === 0 || (state.prompt.kind === 'over' && player === state.mover);
	return playersOf(state).filter(
		player => state.position[player] === space && state.jail[player] > 0 === arePrisoners && isShown(player),
	);
}

function formsOf(game: Game & SeatedBoard, players: readonly number[], width: number): Line[] {
	if (players.length === 0) return [BLANK];
	const named = players.map(player => {
		const {token} = game.seats[player - 1];
		return {text: ` ${token ? `${token} ` : ''}${nameOf(game, player)} `, ...playerBadge(player)};
	});
	// In a crowd too big for the cell, the mover comes first so as never to be the one left out.
	const moverFirst = players.toSorted((a, b) => Number(b === game.state.mover) - Number(a === game.state.mover));
	const crowd = clip(
		moverFirst.map(player => tokenChip(game, player, '')),
		width,
	);
	return [
		named,
		players.map(player => tokenChip(game, player)),
		players.map(player => tokenChip(game, player, '')),
		crowd.map(span => (span.text === '…' ? {text: '+', ...DIM} : span)),
	];
}

/** The tokens on a space, from the fullest form to one that fits the width. */
export function visitorForms(game: Game & SeatedBoard, space: number, width: number): Line[] {
	return formsOf(game, standingOn(game, space, false), width);
}

/** The same for prisoners, who stand behind bars. There are no forms if there are no prisoners. */
export function prisonerForms(game: Game & SeatedBoard, space: number, width: number): Line[] {
	const prisoners = standingOn(game, space, true);
	if (prisoners.length === 0) return [];
	const bars = {text: '║', ...ACCENT, bold: true};
	const forms = formsOf(game, prisoners, width - 2);
	return [
		...forms.slice(0, 3).flatMap(tokens => [
			[bars, ...tokens, bars, {text: ' jailed', ...ACCENT}],
			[bars, ...tokens, bars],
		]),
		[bars, ...forms[3], bars],
	];
}
