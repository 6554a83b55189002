import type {Board} from '../engine/index.ts';
import type {Lobby, OpenGame, Opening, Plan} from '../lobby/lobby.ts';
import {describeOccupant, playerCountProblem} from '../lobby/seating.ts';
import {pastSteps, type GameRecord} from '../match/record.ts';
import {isPerson} from '../match/seat.ts';
import type {Step} from '../match/timeline.ts';
import type {Viewpoint} from '../match/viewpoint.ts';
import {describeUndo} from '../text/game/actions.ts';
import {narrate} from '../text/game/events.ts';
import {describeGoal} from '../text/game/rules.ts';
import {attempt, InputError} from '../text/input-error.ts';
import {describeSaveError} from '../text/saves.ts';
import {list} from '../text/words.ts';
import {needsAdviser, offerPlayOut, weighOffer} from './chances.ts';
import {runLine} from './commands.ts';
import {askBoard, askRules, askSeats, InputEnded} from './interview.ts';
import {finalStandings, QUERIES, queryFor, recap} from './queries.ts';
import {helpFor, questionIn} from './questions.ts';
import {LineSession, type Channel, type Input} from './session.ts';
import {splitCommand, verbOf} from './words.ts';

type AfterGame = 'again' | 'new' | 'quit';

const OWN_VERBS = [...QUERIES.keys(), 'help', 'quit'];
const AFTER_GAME = new Map<string, AfterGame>([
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
		let game = opening.kind === 'new' ? await setUp(lobby, opening.plan, channel) : opening.game;
		for (let next = await playOne(game, channel); next !== 'quit'; next = await playOne(game, channel)) {
			const {board, seats} = game.viewpoint;
			game = await setUp(lobby, {board, seats: next === 'again' ? seats : undefined}, channel, false);
		}
	} catch (error) {
		if (!(error instanceof InputEnded)) throw error;
	}
}

async function setUp(lobby: Lobby, plan: Plan, channel: Channel, asksRules = !plan.board): Promise<OpenGame> {
	const board: Board = plan.board ?? (await askBoard(channel, lobby));
	const fits = plan.seats && !playerCountProblem(board, plan.seats.length);
	const seats = fits ? plan.seats : await askSeats(channel, board);
	return lobby.begin(asksRules ? await askRules(channel, lobby, board) : board, seats);
}

export async function playOne({viewpoint, save}: OpenGame, channel: Channel): Promise<AfterGame> {
	const session = new LineSession(viewpoint, channel);
	channel.write(`${introduce(viewpoint)} Type help for the commands.`);
	let next: AfterGame | undefined;
	let playOutOffer: string | undefined;
	for (let input: Input = {kind: 'news'}; next === undefined; next = afterGame(viewpoint, input)) {
		for (const sentence of await respond(session, input)) channel.write(sentence);
		if (playOutOffer === undefined) {
			playOutOffer = offerPlayOut(viewpoint);
			if (playOutOffer !== undefined) channel.write(playOutOffer);
		}

		if (save?.error) channel.write(describeSaveError(save.error));
		channel.write(questionIn(viewpoint));
		input = await session.next();
	}

	session.close();
	return next;
}

/** What the input asks for, if it is to leave this game. */
function afterGame({state}: GameRecord, input: Input): AfterGame | undefined {
	if (input.kind !== 'line') return input.kind === 'end' ? 'quit' : undefined;
	const verb = verbOf(input.line);
	if (verb === 'quit' || verb === 'exit') return 'quit';
	return state.prompt.kind === 'over' ? AFTER_GAME.get(verb) : undefined;
}

async function respond(session: LineSession, input: Input): Promise<string[]> {
	const {viewpoint} = session;
	if (input.kind === 'line' && queryFor(verbOf(input.line))) await viewpoint.loadAdviser();
	const reply =
		input.kind === 'line' ? attempt(() => answerPlain(session, input.line)) : {sentences: [], hasMoved: true};
	if (reply instanceof InputError) return [reply.message];
	if (!reply.hasMoved) return reply.sentences;
	return [...reply.sentences, ...(await tellSteps(viewpoint, await session.news()))];
}

/** What has happened, and then how the game ended or what an offer is worth. */
export async function tellSteps(viewpoint: Viewpoint, steps: readonly Step[]): Promise<string[]> {
	const told = steps.flatMap(step => narrate(viewpoint, step)).map(({text}) => text);
	if (needsAdviser(viewpoint)) await viewpoint.loadAdviser();
	return [...told, ...finalStandings(viewpoint), ...weighOffer(viewpoint)];
}

export function answerPlain(
	session: LineSession,
	line: string,
): {readonly sentences: string[]; readonly hasMoved?: boolean} {
	const {viewpoint} = session;
	const [verb, ...words] = splitCommand(line);
	if (verb === '') return {sentences: []};
	if (verb === 'help' || verb === '?') return {sentences: helpFor(viewpoint)};
	const query = queryFor(verb);
	if (query) return {sentences: query.answer(viewpoint, words.join(' '))};
	const undone = runLine(session, line, OWN_VERBS);
	return {sentences: undone ? [describeUndo(viewpoint, undone.from)] : [], hasMoved: true};
}

export function introduce({board, seats}: GameRecord): string {
	return `${board.name}, with ${list(seats.map(seat => (isPerson(seat) ? seat.name : `${seat.name} (${describeOccupant(seat)})`)))}. ${describeGoal(board.rules)}.`;
}

/** The whole story of a game, a round at a time, and then its recap. */
export function* replayPlain(game: GameRecord): Generator<string> {
	yield introduce(game);
	let round = 0;
	for (const step of pastSteps(game)) {
		const {state} = step;
		for (const {text} of narrate(game, step)) yield text;
		if (state.round > round) yield `Round ${state.round}.`;
		round = state.round;
	}

	yield* [...finalStandings(game), ...recap(game)];
}
