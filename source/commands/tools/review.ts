import process from 'node:process';
import {shareOfLuck} from '../../analysis/review/luck.ts';
import {Reviewer, type Review} from '../../analysis/review/reviewer.ts';
import {InputError} from '../../base/errors.ts';
import type {OpenGame} from '../../table/lobby/lobby.ts';
import type {Chances} from '../../table/match/adviser.ts';
import type {GameRecord} from '../../table/match/record.ts';
import {hasTerminal} from '../../terminal/device/device.ts';
import {describeBetter} from '../../view/sentences/bots/business.ts';
import {describePlayed, describeTurningPoint, reviewInSentences} from '../../view/sentences/bots/review.ts';
import {gradeOf} from '../../view/sentences/bots/skill.ts';
import type {Call, Flags} from '../flags/flags.ts';
import {chooseFrontEnd} from '../front-end.ts';
import {createLobby} from '../lobby.ts';
import {drawingFilter, print, printNotes} from '../output.ts';
import {readNamedSave} from '../resume.ts';
import {progressBar} from './progress.ts';

function inSeatOrder(chances: Chances): Chances {
	return chances.slice(1);
}

/** Scripts depend on these fields. The parts that a stopped review did not reach are left out. */
function reviewAsJson(game: GameRecord, found: Review): Record<string, unknown> {
	const {rounds, final, turningPoints, reports, fortunes, progress} = found;
	const {prompt} = game.state;
	return {
		rounds: rounds.map(({round, chances}) => ({round, chances: inSeatOrder(chances)})),
		final: inSeatOrder(final),
		players: game.seats.map(({name}) => ({name})),
		winners: prompt.kind === 'over' ? prompt.winners : [],
		complete: progress === 1,
		turningPoints: turningPoints?.map(point => ({
			round: point.round,
			step: point.cursor,
			player: point.player,
			kind: point.kind,
			text: describeTurningPoint(game, point),
			before: inSeatOrder(point.before),
			after: inSeatOrder(point.after),
		})),
		skills: reports?.map(({player, decisions, skill}) => ({
			player,
			decisions,
			skill: skill ?? null,
			grade: skill === undefined ? null : gradeOf(skill),
		})),
		mistakes: reports
			?.flatMap(({mistakes}) => mistakes)
			.map(mistake => ({
				round: mistake.round,
				step: mistake.cursor,
				player: mistake.player,
				cost: mistake.cost,
				played: {text: describePlayed(game, mistake), chance: mistake.played.chance},
				better: {text: describeBetter(game, mistake), chance: mistake.better.chance},
				untilRound: mistake.untilRound,
			})),
		luck: fortunes && {
			share: shareOfLuck(fortunes),
			players: fortunes.map(({start, dice, decisions, end}) => ({start, dice, decisions, end})),
		},
	};
}

/** Ctrl-C stops the work, and what has been found by then is still printed. */
async function printReview({viewpoint, notes = []}: OpenGame, flags: Flags): Promise<void> {
	printNotes(notes);
	const interruption = new AbortController();
	process.on('SIGINT', () => interruption.abort());
	const reviewer = Reviewer.of(viewpoint);
	const progress = progressBar(1, flags, () => 'reviewed');
	await reviewer.run(interruption.signal, () => progress.update(reviewer.review.progress));
	progress.erase();

	const {game, review: found} = reviewer;
	if (found.progress < 1) printNotes(['Stopped before the review was whole.']);
	if (flags.json) return print(JSON.stringify(reviewAsJson(game, found)));
	const text = reviewInSentences(game, found).join('\n');
	print(flags.ascii ? drawingFilter(flags)(text) : text);
}

export async function review({operand, flags}: Call): Promise<void> {
	const frontEnd = chooseFrontEnd(flags);
	const game = readNamedSave(operand);
	if (game.viewpoint.withholdsAdvice)
		throw new InputError('That game is being played without advice, so its review waits until it is won or lost.');
	if (flags.plain || flags.json || !hasTerminal()) return printReview(game, flags);
	await frontEnd(await createLobby(flags), {kind: 'replay', game}, async () => {
		const {ReviewScreen} = await import('../../terminal/screens/review/review-screen.tsx');
		return {reviewing: {ReviewScreen, game}};
	});
}
