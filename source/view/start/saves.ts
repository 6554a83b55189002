import {markControls} from '../../base/clean.ts';
import {attempt, InputError, settle} from '../../base/errors.ts';
import {clamp} from '../../base/numbers.ts';
import {count, groupDigits, list} from '../../base/words.ts';
import {DamagedSave, type OpenGame, type SaveEntry} from '../../table/lobby/lobby.ts';
import type {FormRemark} from '../pages/form-panels.ts';
import type {LiveChoice} from '../pages/stack.ts';
import {describeAge} from '../sentences/table.ts';
import type {Form, Forms} from './forms.ts';

const TITLE = 'Saved games';
/** Only this many saves around the cursor are read, which is as many as any screen shows. */
const MOST_READ = 40;

export type SaveExits = {readonly onResume: (game: OpenGame) => void; readonly onReplay: (game: OpenGame) => void};

function fileName(file: string): string {
	return markControls(file.split(/[/\\]/).at(-1) ?? '');
}

export function saveRemarks({file, modified, summary}: SaveEntry, now: number): FormRemark[] {
	const game = summary();
	if (!game) return [{text: fileName(file), tone: 'quiet'}];
	const progress = `${game.isOver ? 'Finished in round' : 'Round'} ${groupDigits(game.round)}, ${describeAge(now - modified)}`;
	return [{text: game.board, tone: 'heading'}, {text: list(game.players)}, {text: progress}];
}

function labelOf({file, summary}: SaveEntry): Pick<LiveChoice, 'label' | 'detail'> {
	const game = summary();
	if (!game) return {label: fileName(file), detail: 'unreadable'};
	return {label: game.board, detail: game.isOver ? 'finished' : `round ${groupDigits(game.round)}`};
}

/** Says over the list of saves what is wrong with one, and offers the sound part of it if it has one. */
export function showSaveProblem(forms: Forms, exits: SaveExits, file: string, error: Error): void {
	const recover = (): Promise<void> =>
		settle(forms.lobby.saveFolder.recover(file), exits.onResume, next => showSaveProblem(forms, exits, file, next));
	const label = error instanceof DamagedSave && `Go on from just before, in round ${error.round}, in a new file`;
	forms.stack.back();
	forms.stack.open(() => ({
		question: {title: TITLE, facts: [], warning: error.message},
		choices: [
			{id: 'no', label: 'Back', run: () => forms.stack.back()},
			...(label ? [{id: 'yes', label, run: recover}] : []),
		],
		panel: {kind: 'listing'},
	}));
}

export function savesForm(forms: Forms, exits: SaveExits, first?: string): Form {
	const {saveFolder} = forms.lobby;
	const {bin} = saveFolder;
	return () => {
		const now = Date.now();
		let saves = saveFolder.list();
		const open = (file: string, work: Promise<OpenGame>, then: (game: OpenGame) => void): Promise<void> =>
			settle(work, then, error => showSaveProblem(forms, exits, file, error));

		/** Changes the folder, and lists it again with the cursor on the file that the work gives. */
		const change = (work: () => string | undefined): void => {
			const file = attempt(work);
			if (file instanceof InputError) return showSaveProblem(forms, exits, '', file);
			saves = saveFolder.list();
			forms.stack.back();
			forms.stack.point(file ?? '');
		};

		const askToDelete = (index: number): void => {
			const save = saves[index];
			const remove = (): string | undefined => {
				bin.remove(save.file);
				return (saves.at(index + 1) ?? saves.at(index - 1))?.file;
			};

			const loss = bin.isLoss(save.file)
				? [{text: 'It is rated and unfinished, so deleting it is a loss.', tone: 'notice'} as const]
				: [];
			forms.stack.open(() => ({
				question: {title: TITLE, facts: []},
				choices: [
					{id: 'no', label: 'Keep it', run: () => forms.stack.back()},
					{id: 'yes', label: 'Delete it', isDeliberate: true, run: () => change(remove)},
				],
				panel: {
					kind: 'listing',
					remarks: [{text: 'Delete this game?', tone: 'heading'}, ...loss, ...saveRemarks(save, now)],
				},
			}));
		};

		return (cursor = first) => {
			const index = Math.max(
				0,
				saves.findIndex(({file}) => file === cursor),
			);
			const save = saves.at(index);
			const from = clamp(index - MOST_READ / 2 + 1, 0, Math.max(0, saves.length - MOST_READ));
			const read = saves.slice(from, from + MOST_READ);
			const deleted = `Deleted ${count(bin.size, 'game')}. Until you quit, u brings back the last.`;
			const restore = {id: 'restore', key: 'u', label: 'bring back', run: () => change(() => bin.restore())};
			return {
				question: {title: TITLE, facts: []},
				choices: saves.map((entry, at) => ({
					id: entry.file,
					...(read[at - from] === entry ? labelOf(entry) : {label: '…'}),
					run: () => open(entry.file, saveFolder.resume(entry.file), exits.onResume),
				})),
				usual: save?.file,
				shortcuts: [
					{
						id: 'replay',
						key: 'r',
						label: 'replay',
						run: () => save && open(save.file, saveFolder.read(save.file), exits.onReplay),
					},
					{id: 'delete', key: 'd', label: 'delete', run: () => save && askToDelete(index)},
					...(bin.size > 0 ? [restore] : []),
				],
				panel: {
					kind: 'listing',
					verb: 'go on',
					remarks: [
						...(bin.size > 0 ? [{text: deleted, tone: 'notice'} as const] : []),
						...(save ? [] : [{text: 'None yet.', tone: 'quiet'} as const]),
					],
					rows: Object.fromEntries(
						read.map(({file, modified, summary}) => [
							file,
							{text: summary()?.players.join(', '), age: describeAge(now - modified)},
						]),
					),
				},
			};
		};
	};
}
