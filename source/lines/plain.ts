import type {Board} from '../game/engine/index.ts';
import type {GamePlan, Lobby, OpenGame, Opening} from '../table/lobby/lobby.ts';
import {playerCountProblem} from '../table/lobby/seating.ts';
import {describeSaveError} from '../view/sentences/table.ts';
import {offerPlayOut} from './chances.ts';
import {askBoard, askRules, askSeats, InputEnded} from './interview.ts';
import {talk, type LineMode} from './loop.ts';
import {answerPlain, introduce, isQuit, sentencesOf, tellSteps} from './plain-telling.ts';
import {questionIn} from './questions.ts';
import {begun, type Channel} from './session.ts';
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
	let playOutOffer: string | undefined;
	const tell: LineMode['tell'] = async (session, reply) => {
		const news = !reply || reply.hasMoved ? await tellSteps(viewpoint, await begun(session).news()) : [];
		for (const sentence of [...sentencesOf(reply), ...news]) channel.write(sentence);
		if (playOutOffer === undefined) {
			playOutOffer = offerPlayOut(viewpoint);
			if (playOutOffer !== undefined) channel.write(playOutOffer);
		}

		if (save?.error) channel.write(describeSaveError(save.error));
		channel.write(questionIn(viewpoint));
	};

	const isLast = (line: string): boolean =>
		isQuit(line) || (viewpoint.state.prompt.kind === 'over' && AFTER_GAME.has(verbOf(line)));
	channel.write(`${introduce(viewpoint)} Type help for the commands.`);
	const last = await talk(channel, viewpoint, {answer: answerPlain, tell}, isLast);
	return AFTER_GAME.get(verbOf(last ?? '')) ?? 'quit';
}
