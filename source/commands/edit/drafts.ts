import fs from 'node:fs';
import path from 'node:path';
import {markControls} from '../../base/clean.ts';
import {InputError} from '../../base/errors.ts';
import {BUILT_IN} from '../../board/built-in.ts';
import type {UnfinishedDraft} from '../../board/editing/workbench.ts';
import {toYaml} from '../../board/to-yaml.ts';
import {isIntact, isWritable, listDrafts, type StoredDraft} from '../../table/save/drafts/draft-file.ts';
import {OpenDraft} from '../../table/save/drafts/open-draft.ts';
import {boardFor, isCalled, nameForOwnBoard} from '../boards.ts';
import type {Flags} from '../flags/flags.ts';
import {commandLine, userFolders} from '../launch.ts';
import {pathWord} from '../saves.ts';
import {withTitle} from '../titles.ts';

export {runTrial} from '../../analysis/simulation/trial.ts';

const USUAL_MODEL = 'classic';
const NEW_TITLE = 'My town';
const LIST_ADVICE = 'For these names on Classic, paste them onto it, or add --like classic.';

/** Only a file just as the editor writes it is changed in place. Any other would lose its comments or its form. */
export async function startDraft(name: string, flags: Flags): Promise<OpenDraft> {
	const folders = userFolders();
	const {board: opened, notes, file, namesOn} = await boardFor(name, flags);
	const origin = file === undefined ? name.toLowerCase() : path.resolve(file);
	const board = file === undefined ? {...opened, name: NEW_TITLE, description: ''} : opened;
	const text = toYaml(board);
	const isOwn = path.dirname(origin) === folders.boards && isIntact({file: origin, text}) && isWritable(origin);
	const claim = isOwn ? {file: origin, text, followsTitle: false} : undefined;
	const copy = file === undefined || isOwn ? [] : [`Changes go to a copy of ${markControls(path.basename(file))}.`];
	return new OpenDraft(folders, {origin, claim, isSaved: isOwn, board: isOwn ? board : withTitle(board, file)}, [
		...copy,
		...(namesOn ? [LIST_ADVICE] : []),
		...notes,
	]);
}

function resumed(stored: StoredDraft): OpenDraft {
	const {board, claim} = stored;
	const note =
		claim && !isIntact(claim)
			? `${markControls(path.basename(claim.file))} has changed since you left this draft, which goes to a copy. Ctrl-O opens the file.`
			: `${board.name} is as you left it. Ctrl-O starts another board.`;
	return new OpenDraft(userFolders(), stored, [note], stored.id);
}

export function resumeDraft(id: string): OpenDraft {
	const stored = listDrafts(userFolders().drafts).find(draft => draft.id === id);
	if (!stored) throw new InputError('That board has been taken up in another window.');
	return resumed(stored);
}

function isDraftOf({origin, claim}: StoredDraft, name: string): boolean {
	const isOwnName = (file: string): boolean =>
		path.dirname(file) === userFolders().boards &&
		!BUILT_IN.has(name.toLowerCase()) &&
		!fs.existsSync(name) &&
		isCalled(file, name);
	return [origin, claim?.file ?? origin].some(
		file => file === name.toLowerCase() || file === path.resolve(name) || isOwnName(file),
	);
}

/** Flags that change the board ask for a fresh start. */
export async function openDraft(name: string | undefined, flags: Flags): Promise<OpenDraft> {
	const drafts =
		flags.like || flags.rule?.length || flags.rounds || flags.minutes ? [] : listDrafts(userFolders().drafts);
	const stored = drafts.find(draft => name === undefined || isDraftOf(draft, name));
	return stored ? resumed(stored) : startDraft(name ?? USUAL_MODEL, flags);
}

export function unfinishedDrafts(open: OpenDraft | undefined): UnfinishedDraft[] {
	return listDrafts(userFolders().drafts).flatMap(({id, board}) => (id === open?.id ? [] : [{id, title: board.name}]));
}

/** Closes the draft, and says how to go on with it. */
export function closeDraft(draft: OpenDraft): string | undefined {
	const outcome = draft.close();
	const {file = '', error = ''} = draft;
	const word = pathWord(nameForOwnBoard(file));
	const {name, base} = path.parse(file);
	const saved = [
		`Saved as ${markControls(file)}`,
		`To play it:   ${commandLine(`--board ${word}`)}`,
		`To change it: ${commandLine(`edit ${word}`)}`,
		`To print it:  ${commandLine(`print ${word}`)} > ${pathWord(`${name}.html`)}`,
		`To send it:   that one .yaml file is all that another computer needs.`,
		`              There, it is played with: monopoly --board ${pathWord(base)}`,
	];
	return {
		untouched: undefined,
		saved: saved.join('\n'),
		drafted: `Your board is not finished, and is kept as you left it. To go on: ${commandLine('edit')}`,
		lost: `The latest changes to your board could not be saved: ${error}.`,
	}[outcome];
}
