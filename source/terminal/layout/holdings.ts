import {sumBy} from '../../base/numbers.ts';
import {playersOf, propertiesOf, rentAt, type Game} from '../../game/engine/index.ts';
import {nameWithin} from '../../view/labels.ts';
import {bySet, describeRent} from '../../view/sentences/spaces.ts';
import type {Presence} from '../../view/sentences/standing.ts';
import {nameOf, type SeatedBoard} from '../../view/sentences/table.ts';
import {houseMarks, setChip} from './marks.ts';
import {playerStyle} from './style/palette.ts';
import {BLANK, DIM, firstFitting, line, lineWidth, spread, type Line} from './style/spans.ts';

/** A gap, a heading and three deeds. */
const RIVAL_ROWS = 5;

/** A property's name and houses, in the fullest form that fits. */
export function propertyLabel(game: Game, space: number, width: number): Line {
	const chip = setChip(game.board, space);
	const marks = houseMarks(game, space);
	const tail = marks.length > 0 ? [{text: ' '}, ...marks] : [];
	const room = width - lineWidth(tail) - lineWidth(chip);
	return [...chip, {text: nameWithin(game.board.spaces, space, room)}, ...tail];
}

/** Whose properties come first: those of whoever is looking, or else of the player at the prompt, and at the end the winner's. */
export function featuredPlayer({state: {prompt, out}, you}: Game & Presence): number {
	if (prompt.kind === 'over') return prompt.winners[0];
	return you !== undefined && out[you] === 0 ? you : prompt.player;
}

/** The featured player's properties with their rents, and then the most dangerous rivals' for as long as rows last. */
export function holdingLines(game: Game & SeatedBoard & Presence, width: number, rows: number): Line[] {
	const current = featuredPlayer(game);
	const own = holdingsOf(game, current, width, rows);
	const others = playersOf(game.state).filter(
		player => player !== current && propertiesOf(game.state, player).length > 0,
	);
	const threat = (player: number): number => sumBy(propertiesOf(game.state, player), space => rentAt(game, space));
	const listed = others
		.toSorted((a, b) => threat(b) - threat(a))
		.slice(0, Math.max(0, (rows - own.length) / RIVAL_ROWS));
	const lines = [...own];
	for (const [index, player] of listed.entries())
		lines.push(
			BLANK,
			...holdingsOf(game, player, width, Math.floor((rows - lines.length) / (listed.length - index)) - 1),
		);

	return lines;
}

function holdingsOf(game: Game & SeatedBoard, player: number, width: number, rows: number): Line[] {
	const owned = bySet(game.board, propertiesOf(game.state, player));
	const name = nameOf(game, player);
	if (rows < 1) return [];
	if (owned.length === 0) return [line(`${name} owns nothing`, DIM)];
	if (rows === 1) return [line(`${name} owns ${owned.length}`, DIM)];

	const titles = [`${name}'s properties`, `${name} owns`].map(text => line(text, {...playerStyle(player), bold: true}));
	const heading = spread(firstFitting(titles, width - 5), line('rent', DIM), width);
	const shown =
		owned.length < rows
			? owned
			: bySet(game.board, owned.toSorted((a, b) => rentAt(game, b) - rentAt(game, a)).slice(0, rows - 2));
	const entries = shown.map(space => {
		const rent = game.state.mortgaged[space] === 1 ? ' mtg' : ` ${describeRent(game, space)}`;
		return spread([{text: ' '}, ...propertyLabel(game, space, width - rent.length - 1)], line(rent), width);
	});
	const more = shown.length < owned.length ? [line(` +${owned.length - shown.length} more: w shows all`, DIM)] : [];
	return [heading, ...entries, ...more];
}
