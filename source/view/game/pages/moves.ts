import {count} from '../../../base/words.ts';
import type {Question} from '../../pages/page.ts';
import type {LiveChoice, LivePage} from '../../pages/stack.ts';
import {describePrompt} from '../../sentences/prompts.ts';
import {choicesOfKind, moveChoices, shortlist, STOP_KINDS, type MoveChoice} from '../../sentences/speed-die.ts';
import {placeOf} from '../../sentences/table.ts';
import type {GameContext, GamePage} from '../context.ts';
import {holdingsChoice} from './reading.ts';

const KIND_NAMES: Record<MoveChoice['kind'], string> = {
	forSale: 'Deeds for sale',
	pays: 'Money to collect',
	free: 'Nothing to pay',
	luck: 'Cards and luck',
	costs: 'Something to pay',
};

function idOf({move}: MoveChoice): string {
	return move.kind === 'move' ? `move ${move.steps}` : `goto ${move.space}`;
}

function stopChoice({scene, act}: GameContext, choice: MoveChoice): LiveChoice {
	const {move, space, steps, brief, facts} = choice;
	const place = placeOf(scene, space);
	return {
		id: idOf(choice),
		label: move.kind === 'move' ? `${steps}: ${place}` : place,
		detail: brief,
		about: `${[`${count(steps, 'space')} ahead`, ...facts].join('. ')}.`,
		space,
		run: () => act(move),
	};
}

function questionOf({scene}: GameContext): Question {
	return describePrompt(scene);
}

/** The cursor starts on the whole way, which is where the dice would have gone without the bus. */
export function busPage(context: GameContext): LivePage {
	const rides = moveChoices(context.scene).map(choice => stopChoice(context, choice));
	return {
		question: questionOf(context),
		choices: [...rides, holdingsChoice(context, context.scene.state.prompt.player)],
		usual: rides[rides.length - 1].id,
	};
}

function stopsPage(kind: MoveChoice['kind']): GamePage {
	return context => ({
		question: {title: KIND_NAMES[kind], facts: []},
		choices: choicesOfKind(moveChoices(context.scene), kind).map(choice => stopChoice(context, choice)),
	});
}

/** A board has too many spaces for one menu, so a few come first, and all of them are sorted by what is there. */
export function triplePage(context: GameContext): LivePage {
	const choices = moveChoices(context.scene);
	const kinds = STOP_KINDS.flatMap((kind): LiveChoice[] => {
		const {length} = choicesOfKind(choices, kind);
		const run = (): void => context.open(stopsPage(kind));
		return length === 0 ? [] : [{id: kind, label: `${KIND_NAMES[kind]}…`, detail: `${length}`, run}];
	});
	return {
		question: questionOf(context),
		choices: [
			...shortlist(choices).map(choice => stopChoice(context, choice)),
			...kinds,
			holdingsChoice(context, context.scene.state.prompt.player),
		],
	};
}
