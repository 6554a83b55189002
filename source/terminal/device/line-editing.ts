import {withoutControls} from '../../base/clean.ts';
import {graphemes} from '../../base/width.ts';
import type {KeyName, Keystroke} from './keys.ts';

/** A line being typed: the text on each side of the cursor, and what was last cut out of it. */
export type EditedLine = {readonly before: string; readonly after: string; readonly cutOut: string};

/** Room for any path. */
const LONGEST_LINE = 4096;

/** How far a key reaches from the cursor, with backwards as negative. */
type Reach = (line: EditedLine) => number;

const WORD_PART = /[\p{L}\p{M}\p{N}]/u;

function wordLength(letters: readonly string[], part: RegExp): number {
	const start = letters.findIndex(letter => part.test(letter));
	const end = letters.findIndex((letter, at) => at > start && !part.test(letter));
	return letters.slice(0, start === -1 || end === -1 ? undefined : end).join('').length;
}

const letterBack: Reach = ({before}) => -(graphemes(before).at(-1)?.length ?? 0);
const letterOn: Reach = ({after}) => graphemes(after).at(0)?.length ?? 0;
const wordBack: Reach = ({before}) => -wordLength(graphemes(before).reverse(), WORD_PART);
const wordOn: Reach = ({after}) => wordLength(graphemes(after), WORD_PART);
const spaceBack: Reach = ({before}) => -wordLength(graphemes(before).reverse(), /\S/);
const toStart: Reach = ({before}) => -before.length;
const toEnd: Reach = ({after}) => after.length;

type Edit = (line: EditedLine) => EditedLine;

function move(reach: Reach): Edit {
	return line => {
		const [text, cursor] = [line.before + line.after, line.before.length + reach(line)];
		return {...line, before: text.slice(0, cursor), after: text.slice(cursor)};
	};
}

function erase(reach: Reach): Edit {
	return line => {
		const {before, after} = move(reach)(line);
		return reach(line) < 0 ? {...line, before} : {...line, after};
	};
}

function cutOut(reach: Reach): Edit {
	return line => {
		const length = reach(line);
		const piece = length < 0 ? line.before.slice(length) : line.after.slice(0, length);
		return {...erase(reach)(line), cutOut: piece || line.cutOut};
	};
}

function insert(line: EditedLine, text: string): EditedLine {
	const room = Math.max(0, LONGEST_LINE - line.before.length - line.after.length);
	return {...line, before: line.before + text.slice(0, room)};
}

/** The keys of a shell's line. */
const BINDINGS: ReadonlyArray<readonly [readonly KeyName[], Edit]> = [
	[['left', 'ctrl-b'], move(letterBack)],
	[['right', 'ctrl-f'], move(letterOn)],
	[['alt-b', 'alt-left', 'ctrl-left'], move(wordBack)],
	[['alt-f', 'alt-right', 'ctrl-right'], move(wordOn)],
	[['home', 'ctrl-a'], move(toStart)],
	[['end', 'ctrl-e'], move(toEnd)],
	[['backspace'], erase(letterBack)],
	[['delete', 'ctrl-d'], erase(letterOn)],
	[['alt-backspace'], cutOut(wordBack)],
	[['alt-d'], cutOut(wordOn)],
	[['ctrl-w'], cutOut(spaceBack)],
	[['ctrl-u'], cutOut(toStart)],
	[['ctrl-k'], cutOut(toEnd)],
	[['ctrl-y'], line => insert(line, line.cutOut)],
];

export function editLine(line: EditedLine, {name, text}: Keystroke): EditedLine {
	// Runs of spaces and the form of each accent stay as they are, because a file's name may depend on them.
	if (name === 'paste') return insert(line, withoutControls(text.trim().replaceAll(/[\r\n\t]+/g, ' ')));
	if (text !== '') return insert(line, text);
	return BINDINGS.find(([names]) => names.includes(name))?.[1](line) ?? line;
}
