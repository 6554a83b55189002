import type {Board} from '../engine/index.ts';
import type {Lobby, Opening, Plan} from '../match/lobby.ts';
import type {Match} from '../match/match.ts';
import {refusePlayerCount} from '../match/seats.ts';
import {describeJourney} from '../text/actions.ts';
import {narrate} from '../text/events.ts';
import {attempt, Mistake} from '../text/mistake.ts';
import {describeGoal} from '../text/rules.ts';
import {describeTrouble} from '../text/saves.ts';
import {list} from '../text/words.ts';
import {askBoard, askRules, askSeats, Farewell} from './interview.ts';
import {letBotsMove, obey, type Channel, type Outcome} from './obey.ts';
import {helpFor, questionIn} from './questions.ts';
import {finalStandings, recap, REPORTS} from './reports.ts';
import {splitCommand} from './words.ts';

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
		write(questionIn(match));
		const command = await read();
		const [verb] = (command ?? 'quit').trim().toLowerCase().split(/\s/, 1);
		const sequel = verb === 'quit' || verb === 'exit' ? 'quit' : match.isOver ? SEQUELS.get(verb) : undefined;
		if (sequel) return sequel;
		const answer = attempt(() => respond(match, command ?? ''));
		for (const sentence of answer instanceof Mistake ? [answer.message] : answer) write(sentence);
	}
}

function respond(match: Match, command: string): string[] {
	const [verb, ...words] = splitCommand(command);
	if (verb === '') return [];
	if (verb === 'help' || verb === '?') return helpFor(match.board);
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
export function* replayPlain(match: Match): Generator<string> {
	yield introduce(match);
	let round = 0;
	for (const step of match.timeline.past()) {
		const {state} = step;
		for (const {text} of narrate(match, step)) yield text;
		if (state.round > round) yield `Round ${state.round}.`;
		round = state.round;
	}

	yield* [...finalStandings(match), ...recap(match)];
}
