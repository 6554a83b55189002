import {attempt, InputError} from '../base/errors.ts';
import type {Board} from '../game/engine/index.ts';
import type {GamePlan, Lobby, OpenGame, Opening} from '../table/lobby/lobby.ts';
import {playerCountProblem} from '../table/lobby/seating.ts';
import type {GameRecord} from '../table/match/record.ts';
import {describeSaveError} from '../view/sentences/table.ts';
import {offerPlayOut} from './chances.ts';
import {askBoard, askRules, askSeats, InputEnded} from './interview.ts';
import {answerPlain, introduce, reviewPlain, tellSteps} from './plain-telling.ts';
import {queryFor} from './queries.ts';
import {questionIn} from './questions.ts';
import {LineSession, type Channel, type Input} from './session.ts';
import {verbOf} from './words.ts';

type AfterGame = 'again' | 'new' | 'quit';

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

async function setUp(lobby: Lobby, plan: GamePlan, channel: Channel, asksRules = !plan.board): Promise<OpenGame> {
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
	if (input.kind === 'line' && verbOf(input.line) === 'review') return reviewPlain(viewpoint);
	if (input.kind === 'line' && queryFor(verbOf(input.line))) await viewpoint.loadAdviser();
	const reply =
		input.kind === 'line' ? attempt(() => answerPlain(session, input.line)) : {sentences: [], hasMoved: true};
	if (reply instanceof InputError) return [reply.message];
	if (!reply.hasMoved) return reply.sentences;
	return [...reply.sentences, ...(await tellSteps(viewpoint, await session.news()))];
}
