import {useState, type ReactNode} from 'react';
import {markControls} from '../../../base/clean.ts';
import {attempt, InputError} from '../../../base/errors.ts';
import {ellipsize, padEnd} from '../../../base/width.ts';
import {count, groupDigits, list} from '../../../base/words.ts';
import {DamagedSave, type OpenGame, type SaveEntry, type SaveFolder} from '../../../table/lobby/lobby.ts';
import {describeAge} from '../../../view/sentences/table.ts';
import {useKeys} from '../../device/context.ts';
import {windowStart} from '../../layout/geometry.ts';
import {ACCENT} from '../../layout/style/palette.ts';
import {BLANK, BOLD, DIM, line, paragraph, type Line} from '../../layout/style/spans.ts';
import {BACK, CHOOSE, type Hint} from '../parts/hints.ts';
import {Rows} from '../parts/lines.tsx';
import {Menu, type MenuEntry} from '../parts/menu.tsx';
import {useWait} from '../parts/use-wait.ts';
import {FormLayout, problemLines, useColumns} from './form-layout.tsx';

function fileName(file: string): string {
	return markControls(file.split(/[/\\]/).at(-1) ?? '');
}

export function saveLines({file, modified, summary}: SaveEntry, width: number, now: number): Line[] {
	const game = summary();
	if (!game) return paragraph(fileName(file), width, DIM);
	const progress = `${game.isOver ? 'Finished in round' : 'Round'} ${groupDigits(game.round)}, ${describeAge(now - modified)}`;
	return [line(game.board, BOLD), ...paragraph(list(game.players), width), line(progress)];
}

function describeSave(
	{file, modified, summary}: SaveEntry,
	width: number,
	now: number,
): Pick<MenuEntry, 'label' | 'detail'> {
	const game = summary();
	const age = describeAge(now - modified).padStart(15);
	if (!game) return {label: line(fileName(file), DIM), detail: `unreadable ${age}`};
	const board = Math.floor(width / 5);
	return {
		label: `${padEnd(ellipsize(game.board, board), board)}  ${game.players.join(', ')}`,
		detail: `${game.isOver ? 'finished' : `round ${groupDigits(game.round)}`} ${age}`,
	};
}

const RESTORE: Hint = ['u', 'bring back'];

/** A question about the save under the cursor, which takes the list's place. */
type Query = {readonly lines: readonly Line[]; readonly answers: readonly MenuEntry[]};

type Props = {
	readonly saveFolder: SaveFolder;
	/** What went wrong with a save that was chosen on the form before. */
	readonly failure?: {readonly file: string; readonly inputError: Error};
	readonly onResume: (game: OpenGame) => void;
	readonly onReplay: (game: OpenGame) => void;
	readonly onBack: () => void;
};

export function SavesForm({saveFolder, failure, onResume, onReplay, onBack}: Props): ReactNode {
	const wait = useWait();
	const {whole, form} = useColumns();
	const [{saves, now}, setListing] = useState(() => ({saves: saveFolder.list(), now: Date.now()}));
	const [cursor, setCursor] = useState(failure?.file ?? saves.at(0)?.file ?? '');
	const [inputError, setInputError] = useState(failure?.inputError);
	const [isDeleting, setIsDeleting] = useState(false);
	const [answer, setAnswer] = useState('no');

	const index = Math.max(
		0,
		saves.findIndex(({file}) => file === cursor),
	);
	const save = saves.at(index);
	const dismiss = (): void => {
		setInputError(undefined);
		setIsDeleting(false);
		setAnswer('no');
	};

	const fail = (error: Error): void => {
		dismiss();
		setInputError(error);
	};

	/** Changes the folder, and lists it again with the cursor on the file that the work gives. */
	const change = (work: () => string | undefined): void => {
		const file = attempt(work);
		if (file instanceof InputError) return fail(file);
		dismiss();
		setListing({saves: saveFolder.list(), now});
		setCursor(file ?? '');
	};

	const remove = (file: string): string | undefined => {
		saveFolder.bin.remove(file);
		return (saves.at(index + 1) ?? saves.at(index - 1))?.file;
	};

	const queryFor = (file: string): Query | undefined => {
		if (isDeleting && save) {
			return {
				lines: [line('Delete this game?', BOLD), ...saveLines(save, whole.width, now)],
				answers: [
					{id: 'no', label: 'Keep it', run: dismiss},
					{id: 'yes', label: 'Delete it', isDeliberate: true, run: () => change(() => remove(file))},
				],
			};
		}

		if (!inputError) return undefined;
		const label =
			inputError instanceof DamagedSave && `Go on from just before, in round ${inputError.round}, in a new file`;
		const recover = label ? [{id: 'yes', label, run: () => wait(saveFolder.recover(file), onResume, fail)}] : [];
		return {
			lines: problemLines(inputError.message, whole.width),
			answers: [{id: 'no', label: 'Back', run: dismiss}, ...recover],
		};
	};

	const canRestore = saveFolder.bin.size > 0;
	const query = queryFor(save?.file ?? '');
	useKeys(({name}) => {
		if ((name === 'd' || name === 'delete') && save) setIsDeleting(true);
		if (name === 'u' && canRestore) change(() => saveFolder.bin.restore());
		if (name === 'r' && save) wait(saveFolder.read(save.file), onReplay, fail);
	}, !query);

	const remarks = [
		...(canRestore
			? [line(`Deleted ${count(saveFolder.bin.size, 'game')}. Until you quit, u brings back the last.`, ACCENT)]
			: []),
		...(save ? [] : [line('None yet.', DIM)]),
	];
	const rows = form.height - remarks.length;
	// Only the saves in view are read.
	const first = windowStart(index, rows, saves.length);
	const entries = saves.map((entry, at): MenuEntry => ({
		id: entry.file,
		...(at >= first && at < first + rows ? describeSave(entry, whole.width, now) : {label: ''}),
		run: () => wait(saveFolder.resume(entry.file), onResume, fail),
	}));
	return (
		<FormLayout
			title="Saved games"
			isWide
			hints={
				query
					? [CHOOSE, ['Enter', 'confirm'], BACK]
					: [CHOOSE, ['Enter', 'go on'], ['r', 'replay'], ['d', 'delete'], ...(canRestore ? [RESTORE] : []), BACK]
			}
			onBack={query ? dismiss : onBack}
		>
			<Rows lines={query ? [...query.lines.slice(0, form.height - 3), BLANK] : remarks} width={whole.width} />
			{query && (
				<Menu entries={query.answers} cursor={answer} onMove={setAnswer} width={Math.min(whole.width, 64)} rows={2} />
			)}
			{!query && save && (
				<Menu entries={entries} cursor={save.file} onMove={setCursor} width={whole.width} rows={rows} />
			)}
		</FormLayout>
	);
}
