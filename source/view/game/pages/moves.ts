import type {LiveChoice, LivePage} from '../../pages/stack.ts';
import {describePrompt} from '../../sentences/prompts.ts';
import {choicesOfKind, moveChoices, shortlist, STOP_KINDS, type MoveChoice} from '../../sentences/speed-die.ts';
import {deedChoice, type GameContext, type GamePage} from '../context.ts';

const KIND_NAMES: Record<MoveChoice['kind'], string> = {
	forSale: 'Deeds for sale',
	pays: 'Money to collect',
	free: 'Nothing to pay',
	luck: 'Cards and luck',
	costs: 'Something to pay',
};

function stopChoice(context: GameContext, choice: MoveChoice): LiveChoice {
	const {move, space, steps, kind, brief, facts} = choice;
	// The price of a deed is in the detail already.
	const more = kind === 'forSale' ? facts.slice(1) : facts;
	return {
		...deedChoice(context, space),
		id: move.kind === 'move' ? `move ${steps}` : `goto ${space}`,
		detail: brief,
		about: `${[`Move ${steps}`, ...more].join('. ')}.`,
		run: () => context.act(move),
	};
}

/** The cursor starts on the whole way, which is where the dice would have gone without the bus. */
export function busPage(context: GameContext): LivePage {
	const rides = moveChoices(context.scene).map(choice => ({...stopChoice(context, choice), lead: `${choice.steps}`}));
	return {question: describePrompt(context.scene), choices: rides, usual: rides[rides.length - 1].id};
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
		question: describePrompt(context.scene),
		choices: [...shortlist(choices).map(choice => stopChoice(context, choice)), ...kinds],
	};
}
