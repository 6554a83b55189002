import {nextOpponent, nextSeats, verdictOn} from '../table/lobby/contests.ts';
import {rungName} from '../table/lobby/ladder.ts';
import type {GamePlan, Lobby, OpenGame, Opening} from '../table/lobby/lobby.ts';
import {playerCountProblem} from '../table/lobby/seating.ts';
import {isAtStake, type Contest} from '../table/match/contest.ts';
import {
	dailyLineOf,
	describeRating,
	introduceContest,
	isSharedWin,
	nameWithRung,
	NO_LONGER_RATED,
} from '../view/sentences/ladder.ts';
import {describeSaveError} from '../view/sentences/table.ts';
import {ladderGame} from '../view/start/ready-game.ts';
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
		const {record} = lobby;
		let game = opening.kind === 'new' ? await setUp(lobby, opening.plan, channel) : opening.game;
		for (;;) {
			const after = await playOne({...game, record}, channel);
			if (after === 'quit') return;
			const seats = after === 'again' ? nextSeats({...game, record}) : undefined;
			game = await setUp(lobby, {board: game.viewpoint.board, seats}, channel, false);
		}
	} catch (error) {
		if (!(error instanceof InputEnded)) throw error;
	}
}

async function setUp(lobby: Lobby, plan: GamePlan, channel: Channel, asksRules = !plan.board): Promise<OpenGame> {
	const board = plan.board ?? (await askBoard(channel, lobby));
	if (board === 'play') {
		const ready = ladderGame(lobby, {seats: plan.seats}, lobby.record.standing().next);
		return lobby.begin(ready.board, ready.seats);
	}

	const fits = plan.seats && !playerCountProblem(board, plan.seats.length);
	const seats = fits ? plan.seats : await askSeats(channel, board);
	return lobby.begin(asksRules ? await askRules(channel, lobby, board) : board, seats);
}

/** What has become of the game's place in the record since it was as `before`. */
function contestNews(game: OpenGame, before: Contest | undefined): string[] {
	const {contest} = game.viewpoint;
	if (!contest?.result) return isAtStake(before) && !isAtStake(contest) ? [NO_LONGER_RATED] : [];
	if (before?.result) return [];
	const verdict = verdictOn(game);
	const standing =
		verdict && `${describeRating(verdict, 'becomes')}. Next on the ladder is ${nameWithRung(verdict.after.next)}.`;
	const shared = isSharedWin(contest, game.viewpoint.state)
		? ['A shared win does not count as a win in your record.']
		: [];
	return [shared, dailyLineOf(contest) ?? standing ?? []].flat();
}

export async function playOne(game: OpenGame, channel: Channel): Promise<AfterGame> {
	const {viewpoint, save} = game;
	let toldContest: Contest | undefined;
	let playOutOffer: string | undefined;
	const tell: LineMode['tell'] = async (session, reply) => {
		const news = !reply || reply.hasMoved ? await tellSteps(viewpoint, await begun(session).news()) : [];
		for (const sentence of [...sentencesOf(reply), ...news, ...contestNews(game, toldContest)]) channel.write(sentence);
		toldContest = viewpoint.contest;
		if (playOutOffer === undefined) {
			playOutOffer = offerPlayOut(viewpoint);
			if (playOutOffer !== undefined) channel.write(playOutOffer);
		}

		if (save?.error) channel.write(describeSaveError(save.error));
		const next = viewpoint.state.prompt.kind === 'over' ? nextOpponent(game) : undefined;
		channel.write(questionIn(viewpoint, next && `to play ${rungName(next)}`));
	};

	const isLast = (line: string): boolean =>
		isQuit(line) || (viewpoint.state.prompt.kind === 'over' && AFTER_GAME.has(verbOf(line)));
	channel.write(`${introduce(viewpoint)} Type help for the commands.`);
	for (const sentence of introduceContest(viewpoint.contest)) channel.write(sentence);
	const last = await talk(channel, viewpoint, {answer: answerPlain, tell}, isLast);
	return AFTER_GAME.get(verbOf(last ?? '')) ?? 'quit';
}
