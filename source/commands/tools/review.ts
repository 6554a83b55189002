import process from 'node:process';
import {Reviewer} from '../../analysis/review/reviewer.ts';
import type {OpenGame} from '../../table/lobby/lobby.ts';
import {hasTerminal} from '../../terminal/device/device.ts';
import {reviewInSentences} from '../../view/sentences/bots/review.ts';
import type {Call, Flags} from '../flags/flags.ts';
import {chooseFrontEnd} from '../front-end.ts';
import {createLobby} from '../lobby.ts';
import {drawingFilter, print, printNotes} from '../output.ts';
import {readNamedSave} from '../resume.ts';
import {progressBar} from './progress.ts';
import {reviewAsJson} from './review-json.ts';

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
	if (flags.plain || flags.json || !hasTerminal()) return printReview(game, flags);
	await frontEnd(await createLobby(flags), {kind: 'replay', game}, async () => {
		const {ReviewScreen} = await import('../../terminal/screens/review/review-screen.tsx');
		return {reviewing: {ReviewScreen, game}};
	});
}
