import type {Surcharge} from './data/board.ts';
import type {Prompt} from './data/prompts.ts';
import {BANK, NOBODY, type MutableGame} from './data/state.ts';
import {offerHouse} from './dealings/building.ts';
import {charge} from './dealings/money.ts';
import {offerProperty} from './dealings/property.ts';
import {rentDue} from './dealings/worth.ts';
import {applyEffects} from './effects.ts';
import {goToJail, tryToEscape} from './jail.ts';
import {throwDice, walk} from './movement.ts';
import {isTriple, speedFace, speedPips, throwsSpeedDie} from './speed-die.ts';

/** Makes the space take effect, or gives the prompt that it calls for. */
export function land(game: MutableGame, player: number, surcharge: Surcharge | undefined): Prompt | undefined {
	const {board, state} = game;
	const space = state.position[player];
	const owner = state.owner[space];
	if (owner === BANK) return offerProperty(game, {kind: 'buy', player, space});
	if (owner === player) return offerHouse(game, {kind: 'build', player, space, allowance: 1});
	if (owner === NOBODY) applyEffects(game, player, board.spaces[space].effects);
	else charge(game, player, owner, rentOwed(game, player, space, surcharge), 'rent', space);
	return undefined;
}

function rentOwed(game: MutableGame, player: number, space: number, surcharge: Surcharge | undefined): number {
	const rent = rentDue(game, space, game.state.roll);
	if (!surcharge || rent === 0) return rent;
	return surcharge.times * (surcharge.of === 'rent' ? rent : throwDice(game, player).total);
}

/** This many doubles in a row go to jail. */
export const DOUBLES_TO_JAIL = 3;

/** Counts a roll's double, which earns another roll or goes to jail. Says whether the token may still move. */
function countDouble(game: MutableGame, player: number, isDouble: boolean): boolean {
	const {board, state} = game;
	const streak = isDouble && board.rules.doubles ? state.doubles + 1 : 0;
	if (streak === DOUBLES_TO_JAIL && board.jail !== undefined) {
		goToJail(game, player, 'doubles');
		return false;
	}

	state.doubles = streak;
	if (streak > 0 && streak < DOUBLES_TO_JAIL) state.tasks.push({kind: 'roll', player});
	return true;
}

/** Rolls and moves, and says whether that leaves the token on a space that has yet to take effect. */
export function roll(game: MutableGame, player: number): boolean {
	if (throwsSpeedDie(game, player)) return rollWithSpeedDie(game, player);
	const {state} = game;
	const {total, isDouble} = throwDice(game, player);
	state.roll = total;
	if (state.jail[player] > 0) {
		tryToEscape(game, player, isDouble);
		return false;
	}

	if (!countDouble(game, player, isDouble)) return false;
	walk(game, player, total);
	return true;
}

function rollWithSpeedDie(game: MutableGame, player: number): boolean {
	const {state, random} = game;
	const dice = [random.die(), random.die()];
	const speed = random.die();
	game.events?.push({kind: 'rolled', player, dice, speed});
	state.roll = dice[0] + dice[1] + speedPips(speed);
	if (isTriple({dice, speed})) {
		state.doubles = 0;
		state.tasks.push({kind: 'anywhere', player});
		return false;
	}

	if (!countDouble(game, player, dice[0] === dice[1])) return false;
	const face = speedFace(speed);
	if (face === 'bus') {
		state.tasks.push({kind: 'bus', player, dice});
		return false;
	}

	if (face === 'mrMonopoly') state.tasks.push({kind: 'mrMonopoly', player});
	walk(game, player, state.roll);
	return true;
}
