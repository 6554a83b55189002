import {padEnd} from '../../../base/width.ts';
import {count, percent} from '../../../base/words.ts';
import type {BoardCheck, BoardRemark} from '../../../board/editing/check.ts';
import type {BoardDraft} from '../../../board/editing/workbench.ts';
import type {PageNote} from '../../../view/pages/game-panels.ts';
import type {Size} from '../../layout/geometry.ts';
import {ACCENT, GAIN, WARNING} from '../../layout/style/palette.ts';
import {BOLD, clip, DIM, firstFitting, line, lineWidth, paragraph, stack, type Line} from '../../layout/style/spans.ts';
import {bar} from '../../layout/tabulate.ts';
import {fileName} from './questions.ts';
import type {TrialState} from './use-trial.ts';

export type Notes = {
	readonly draft: BoardDraft;
	readonly check: BoardCheck;
	readonly trial: TrialState;
	/** Whether a remark is about what the cursor is on. */
	readonly isHere: (remark: BoardRemark) => boolean;
	readonly message: PageNote | undefined;
	/** What the cursor is on. */
	readonly about: string;
	/** Whether that matters more than the board's problems, as a question does. */
	readonly isAsking: boolean;
	/** Whether it matters more than a mere warning about something else, as a rule's meaning does. */
	readonly needsHelp: boolean;
};

const BAR_WIDTH = 10;

function verdict({remarks, playable}: BoardCheck): Line {
	if (!playable) return line(count(remarks.length, 'problem'), WARNING);
	return remarks.length > 0 ? line(count(remarks.length, 'warning'), ACCENT) : line('No problems', GAIN);
}

/** From the fullest form to the shortest. */
function activity({draft: {file, error}, check, trial: {progress}}: Notes): Line[] {
	if (error !== undefined) return [line('Not saved', WARNING)];
	if (progress !== undefined) {
		const forms = [`Testing │${padEnd(bar(progress, BAR_WIDTH), BAR_WIDTH)}│ `, 'Testing ', ''];
		return forms.map(form => line(form + percent(progress), ACCENT));
	}

	const texts = !check.playable
		? ['Kept as a draft', 'Draft']
		: file
			? [`Saved as ${fileName(file)}`, 'Saved']
			: ['Saves itself', ''];
	return texts.map(text => line(text, DIM));
}

function statusLine(notes: Notes, width: number): Line {
	const left = [...verdict(notes.check), {text: ' '}];
	const right = firstFitting(activity(notes), width - lineWidth(left) - 2);
	const rule = '─'.repeat(Math.max(0, width - lineWidth(left) - lineWidth(right) - 1));
	return [...left, {text: `${rule} `, ...DIM}, ...right];
}

/** The status, and then as much as fits of what there is to say, the most pressing first. */
export function noteLines(notes: Notes, {width, height}: Size): Line[] {
	const {draft, check, trial, isHere, message, about, isAsking} = notes;
	const helpsFirst = notes.needsHelp && !isAsking;
	const remarkLines = (remarks: readonly BoardRemark[]): Line[][] =>
		remarks.slice(0, height).map(({text, isProblem}) => paragraph(text, width, isProblem ? WARNING : ACCENT));
	const here = remarkLines(check.remarks.filter(isHere));
	const [problems, warnings] = [true, false].map(wanted =>
		remarkLines(check.remarks.filter(remark => !isHere(remark) && remark.isProblem === wanted)),
	);
	const isFresh = trial.result?.board === check.playable;
	const result =
		trial.result &&
		paragraph(`${isFresh ? '' : 'Before your last change: '}${trial.result.text}`, width, isFresh ? BOLD : DIM);
	const help = about === '' ? [] : paragraph(about, width, isAsking ? {} : DIM);
	const blocks = [
		message ? paragraph(message.text, width, message.isWarning ? WARNING : {}) : [],
		isAsking ? help : [],
		draft.error === undefined ? [] : paragraph(`Your changes cannot be saved: ${draft.error}.`, width, WARNING),
		(isFresh && result) || [],
		...here,
		...problems,
		...(helpsFirst ? [help] : []),
		...warnings,
		(!isFresh && height > 8 && result) || [],
		isAsking || helpsFirst ? [] : help,
	].filter(block => block.length > 0);
	const rows = height - 1;
	const [first = []] = blocks;
	const shown = blocks.filter((_, at) => stack(blocks.slice(0, at + 1)).length <= rows);
	const cut = [
		...first.slice(0, rows - 1),
		clip([...(first[rows - 1] ?? []), {text: ' '}, ...(first[rows] ?? []), {text: ' '.repeat(width)}], width),
	];
	return [statusLine(notes, width), ...(first.length > rows ? cut : stack(shown))];
}
