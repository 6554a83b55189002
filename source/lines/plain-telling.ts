import {list} from '../base/words.ts';
import {describeOccupant} from '../table/lobby/seating.ts';
import {pastSteps, type GameRecord} from '../table/match/record.ts';
import {isPerson, type Seat} from '../table/match/seat.ts';
import type {Step} from '../table/match/timeline.ts';
import type {Viewpoint} from '../table/match/viewpoint.ts';
import {describeUndo} from '../view/sentences/actions.ts';
import {narrateInCharacter} from '../view/sentences/bots/voices.ts';
import {describeGoal} from '../view/sentences/rules.ts';
import {needsAdviser, weighOffer} from './chances.ts';
import {askForAdvice, readSpeaker, runLine} from './commands.ts';
import type {LineReply} from './loop.ts';
import {finalStandings, QUERIES, queryFor, recap} from './queries.ts';
import {helpFor} from './questions.ts';
import {begun, type LineSession} from './session.ts';
import {splitCommand, verbOf} from './words.ts';

const OWN_VERBS = [...QUERIES.keys(), 'review', 'help', 'quit'];

/** What has happened, and then how the game ended or what an offer is worth. */
export async function tellSteps(viewpoint: Viewpoint, steps: readonly Step[]): Promise<string[]> {
	const told = steps.flatMap(step => narrateInCharacter(viewpoint, step)).map(({text}) => text);
	if (needsAdviser(viewpoint)) await viewpoint.loadAdviser();
	return [...told, ...finalStandings(viewpoint), ...weighOffer(viewpoint)];
}

/** The signal stops a review. */
export async function answerPlain(
	session: LineSession | undefined,
	line: string,
	signal?: AbortSignal,
): Promise<LineReply> {
	const {viewpoint} = begun(session);
	const {player, rest} = readSpeaker(viewpoint, line);
	const [verb, ...words] = splitCommand(rest);
	if (verb === '') return {};
	if (verb === 'help' || verb === '?') return {sentences: helpFor(viewpoint)};
	if (verb === 'review') return {sentences: await reviewPlain(viewpoint, signal)};
	const query = queryFor(verb);
	if (query) {
		if (query === queryFor('hint') || query === queryFor('chances')) askForAdvice(begun(session));
		await viewpoint.loadAdviser();
		return {sentences: query.answer(viewpoint, words.join(' '), player)};
	}

	const undone = runLine(begun(session), line, OWN_VERBS);
	return {
		sentences: undone
			? [describeUndo(viewpoint, undone.from)]
			: confirm(viewpoint, verb, verb === 'seat' ? Number(words[0]) : player),
		hasMoved: true,
	};
}

export function sentencesOf({error, sentences = []}: LineReply = {}): readonly string[] {
	return error === undefined ? sentences : [error];
}

export function isQuit(line: string): boolean {
	return ['quit', 'exit'].includes(verbOf(line));
}

/** For a command that has been taken, and that leaves no event to tell. */
function confirm({seats, isHosted}: Viewpoint, verb: string, player: number): string[] {
	if (verb === 'mute') return [isHosted ? 'Nobody will make you offers.' : 'The bots will make you no offers.'];
	if (verb === 'unmute') return [`${isHosted ? 'Anyone' : 'The bots'} may make you offers again.`];
	if (verb !== 'seat' && verb !== 'leave') return [];
	const seat = seats[player - 1];
	return [`Seat ${player} is now ${isPerson(seat) ? `${seat.name}, a person` : nameWithOccupant(seat)}.`];
}

function nameWithOccupant(seat: Seat): string {
	return isPerson(seat) ? seat.name : `${seat.name} (${describeOccupant(seat)})`;
}

/** The review of a finished game. It is loaded only now, since it brings the expert with it. */
async function reviewPlain(viewpoint: Viewpoint, signal = new AbortController().signal): Promise<string[]> {
	if (viewpoint.state.prompt.kind !== 'over') return ['The review is for when the game is over.'];
	const [{Reviewer}, {reviewInSentences}] = await Promise.all([
		import('../analysis/review/reviewer.ts'),
		import('../view/sentences/bots/review.ts'),
	]);
	const reviewer = Reviewer.of(viewpoint);
	await reviewer.run(signal, () => {});
	return reviewInSentences(reviewer.game, reviewer.review);
}

export function introduce({board, seats}: GameRecord): string {
	return `${board.name}, with ${list(seats.map(nameWithOccupant))}. ${describeGoal(board.rules)}.`;
}

/** The whole story of a game, a round at a time, and then its recap. */
export function* replayPlain(game: GameRecord): Generator<string> {
	yield introduce(game);
	let round = 0;
	for (const step of pastSteps(game)) {
		const {state} = step;
		for (const {text} of narrateInCharacter(game, step)) yield text;
		if (state.round > round) yield `Round ${state.round}.`;
		round = state.round;
	}

	yield* [...finalStandings(game), ...recap(game)];
}
