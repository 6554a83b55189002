import {legalActions, saleValue, type Board} from '../engine/index.ts';
import {questionFor} from '../match/counsel.ts';
import type {Lobby, Opening, Plan} from '../match/lobby.ts';
import type {Match} from '../match/match.ts';
import {refusePlayerCount} from '../match/seats.ts';
import {describeJourney} from '../text/actions.ts';
import {narrate} from '../text/events.ts';
import {attempt, Mistake} from '../text/mistake.ts';
import {money} from '../text/money.ts';
import {describeGoal} from '../text/rules.ts';
import {describeTrouble} from '../text/saves.ts';
import {nameOf, placeOf} from '../text/table.ts';
import {list} from '../text/words.ts';
import {askBoard, askRules, askSeats, Farewell} from './interview.ts';
import {letBotsMove, obey, type Channel, type Outcome} from './obey.ts';
import {finalStandings, recap, REPORTS} from './reports.ts';
import {formatAction, splitCommand} from './words.ts';

type Sequel = 'again' | 'new' | 'quit';

const OWN_VERBS = [...REPORTS.keys(), 'help', 'quit'];
const SEQUELS = new Map<string, Sequel>([
	['again', 'again'],
	['new', 'new'],
	['yes', 'new'],
	['y', 'new'],
	['no', 'quit'],
	['n', 'quit'],
]);

/** The whole game in sentences, for screen readers and pipes: setup, play, and another game. */
export async function playPlain(lobby: Lobby, opening: Opening, channel: Channel): Promise<void> {
	try {
		let match = opening.kind === 'new' ? await setUp(lobby, opening.plan, channel) : opening.match;
		for (let sequel = await playOne(match, channel); sequel !== 'quit'; sequel = await playOne(match, channel)) {
			match = await setUp(
				lobby,
				{board: match.board, seats: sequel === 'again' ? match.seats : undefined},
				channel,
				false,
			);
		}
	} catch (error) {
		if (!(error instanceof Farewell)) throw error;
	}
}

async function setUp(lobby: Lobby, plan: Plan, channel: Channel, asksRules = !plan.board): Promise<Match> {
	const board: Board = plan.board ?? (await askBoard(channel, lobby));
	const fits = plan.seats && !refusePlayerCount(board, plan.seats.length);
	const seats = fits ? plan.seats : await askSeats(channel, board);
	return lobby.begin(asksRules ? await askRules(channel, lobby, board) : board, seats);
}

async function playOne(match: Match, {read, write}: Channel): Promise<Sequel> {
	write(`${introduce(match)} Type help for the commands.`);
	for (const sentence of recount(match, {steps: letBotsMove(match, match.timeline.cursor)})) write(sentence);
	for (;;) {
		if (match.journal?.trouble) write(describeTrouble(match.journal.trouble));
		write(question(match));
		const command = await read();
		const [verb] = splitCommand(command ?? 'quit');
		const sequel = verb === 'quit' || verb === 'exit' ? 'quit' : match.isOver ? SEQUELS.get(verb) : undefined;
		if (sequel) return sequel;
		const answer = attempt(() => respond(match, command ?? ''));
		for (const sentence of answer instanceof Mistake ? [answer.message] : answer) write(sentence);
	}
}

function respond(match: Match, command: string): string[] {
	const [verb, ...words] = splitCommand(command);
	if (verb === '') return [];
	if (verb === 'help' || verb === '?') return help(match.board);
	return REPORTS.get(verb)?.answer(match, words.join(' ')) ?? recount(match, obey(match, command, OWN_VERBS));
}

function introduce({board, seats}: Match): string {
	return `${board.name}, with ${list(seats.map(({name, bot}) => (bot ? `${name} (${bot} bot)` : name)))}. ${describeGoal(board.rules)}.`;
}

function recount(match: Match, {steps, journey}: Outcome): string[] {
	return [
		...(journey ? [describeJourney(match, journey)] : []),
		...steps.flatMap(step => narrate(match, step)).map(({text}) => text),
		...finalStandings(match),
	];
}

/** The whole story of a game, a round at a time, and then its recap. */
export function replayPlain(match: Match, write: Channel['write']): void {
	write(introduce(match));
	let round = 0;
	for (const step of match.timeline.past()) {
		const {state} = step;
		for (const {text} of narrate(match, step)) write(text);
		if (state.round > round) write(`Round ${state.round}.`);
		round = state.round;
	}

	for (const sentence of [...finalStandings(match), ...recap(match)]) write(sentence);
}

function question(match: Match): string {
	const {board, state} = match;
	const {player, kind} = state.prompt;
	if (kind === 'over') return 'Another game? Type again for a rematch, new for new players, recap, or quit.';
	const {title, facts, warning} = questionFor(match);
	const cash = money(board, state.cash[player]);
	const opening =
		kind === 'roll'
			? `Round ${state.round}. ${nameOf(match, player)}'s turn, with ${cash}`
			: `${nameOf(match, player)}, with ${cash}`;
	const sentences = [opening, title, ...facts, ...(warning ? [warning] : [])].map(text =>
		/[.?!]$/.test(text) ? text : `${text}.`,
	);
	return `${sentences.join(' ').replaceAll('→', 'becomes')} Type ${list(choices(match), 'or')}.`;
}

/** Sales are spelt out only in debt, because hearing them all at every turn would be tiresome. */
function choices(match: Match): string[] {
	const spelt = legalActions(match).map(action => {
		if (action.kind !== 'sell') return formatAction(action);
		if (match.state.prompt.kind !== 'debt') return 'sell N';
		return `${formatAction(action)} for ${placeOf(match, action.space)} at ${money(match.board, saleValue(match, action.space))}`;
	});
	return [...new Set(spelt)];
}

function help({rules}: Board): string[] {
	return [
		'roll: roll the dice and move',
		'buy: buy the property where you stand',
		...(rules.building === 'none' ? [] : ['build: build a house where you stand']),
		'pass: turn down the offer',
		...(rules.selling ? ['sell N: sell space number N to the bank; properties gives the numbers'] : []),
		'stop: end the game by agreement',
		'seat N bot, seat N bot:LEVEL or seat N person: change who plays seat number N',
		...(rules.undo ? ['undo, redo: take back a command, or play it again'] : []),
		...[...REPORTS.values()].map(({usage}) => usage),
		'quit: leave',
	].map(entry => `${entry}.`);
}
