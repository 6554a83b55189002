import {clamp} from '../../../base/numbers.ts';
import {nextDeed} from '../../../board/editing/arranging.ts';
import {itemsOf, pasteNames} from '../../../board/editing/pasting.ts';
import {spaceAfter} from '../../../game/engine/index.ts';
import {MORE_RULES} from '../../../view/editor/board-fields.ts';
import {NAME_FIELD} from '../../../view/editor/space-fields.ts';
import {leapOf, wheelDirection, type Keystroke} from '../../device/keys.ts';
import {editLine} from '../../device/line-editing.ts';
import {afterCardKey} from './card-keys.ts';
import {
	atCard,
	BROWSING,
	fieldOf,
	fieldsOf,
	isAmongCards,
	settledBoard,
	takePending,
	typing,
	withBoard,
	type EditorState,
	type Update,
} from './editor-state.ts';

const PAGE_OF_FIELDS = 10;

/** Whether a key is a paste of several names, for which one field is too small. */
function isListOfNames({form}: EditorState, fieldId: string, {name, text}: Keystroke): boolean {
	return name === 'paste' && form === 'space' && fieldId === NAME_FIELD && itemsOf(text).length > 1;
}

/** Opens the field's choices, or else its text. A choice of two simply turns over. */
export function openField(state: EditorState, update: Update): EditorState {
	const {id, label, value, about, choices, deck, write} = fieldOf(state);
	if (id === MORE_RULES) return {...state, showsRules: true, field: ''};
	if (deck !== undefined) return atCard(state, {deck, card: 0});
	if (!choices) return {...state, mode: typing(value)};
	if (choices.length === 2 && state.form === 'board')
		return withBoard(state, write(choices[Number(choices[0] === value)]));
	const entries = choices.map(choice => ({
		id: choice,
		label: choice,
		run: () => update(now => withBoard(now, choice === value ? settledBoard(now) : write(choice))),
	}));
	return {...state, mode: {kind: 'asking', title: label.trim(), about, entries, cursor: value}};
}

function stepField(state: EditorState, by: number): EditorState {
	const ids = fieldsOf(state).map(({id}) => id);
	const to = ids.indexOf(fieldOf(state).id) + by;
	// Past either end lie the commands, so that the arrows alone reach everything.
	if (state.form !== 'card' && Math.abs(by) === 1 && (to < 0 || to === ids.length))
		return {...state, mode: {kind: 'commands', cursor: '', takesLetters: false}};
	return {...state, field: ids[clamp(to, 0, ids.length - 1)]};
}

function toNextDeed(state: EditorState): EditorState {
	const space = nextDeed(settledBoard(state), state.space);
	const text =
		'That was the last deed. Ctrl-R gives the board its title and currency, Ctrl-K its cards, and Ctrl-P plays it.';
	return {...state, space, field: NAME_FIELD, message: space <= state.space ? {text} : undefined};
}

/** The space that a key goes to, if it is one for going round the board. */
function spaceFor(state: EditorState, name: string): number | undefined {
	const size = settledBoard(state).spaces.length;
	const side = Math.floor(size / 4);
	const leaps = {left: -1, right: 1, pageUp: -side, pageDown: side, home: -state.space, end: -state.space - 1};
	const by = new Map(Object.entries(leaps)).get(name) ?? wheelDirection(name);
	return by === 0 ? undefined : spaceAfter(state.space, by, size);
}

function whileMoving(state: EditorState, from: number, name: string): EditorState {
	if (name === 'enter') return takePending(state);
	if (name === 'escape') return {...state, space: from, mode: BROWSING};
	const space = spaceFor(state, name) ?? state.space;
	// Nothing goes before the start, so a space that is moved back past it comes round to the end.
	if (space > 0) return {...state, space};
	return {...state, space: name === 'left' || name === 'wheelUp' ? settledBoard(state).spaces.length - 1 : 1};
}

function whileBrowsing(state: EditorState, key: Keystroke, update: Update): EditorState {
	const {name, text} = key;
	const field = fieldOf(state);
	if (name === 'enter') return openField(state, update);
	if (name === 'escape' && state.form === 'board' && state.showsRules)
		return {...state, showsRules: false, field: MORE_RULES};
	if (name === 'escape')
		return state.form === 'board'
			? {...state, form: 'space'}
			: {...state, mode: {kind: 'commands', cursor: '', takesLetters: true}};
	if (field.id === MORE_RULES && (text !== '' || name === 'backspace' || name === 'delete')) return state;
	if (name === 'delete') return {...state, mode: typing('')};
	if (text !== '' || name === 'backspace') {
		const {before} = editLine({before: text === '' ? field.value : '', after: '', cutOut: ''}, key);
		return {...state, mode: typing(before)};
	}

	if (state.form === 'space') return {...state, space: spaceFor(state, name) ?? state.space};
	const {choices, value, write} = field;
	if (choices && (name === 'left' || name === 'right'))
		return withBoard(
			state,
			write(choices[spaceAfter(choices.indexOf(value), name === 'left' ? -1 : 1, choices.length)]),
		);
	return {...stepField(state, leapOf(name, PAGE_OF_FIELDS, fieldsOf(state).length)), mode: BROWSING};
}

/** The state after a key in a form. */
export function afterFormKey(state: EditorState, key: Keystroke, update: Update): EditorState {
	const {mode} = state;
	const {name} = key;
	if (mode.kind === 'moving') return whileMoving(state, mode.from, name);
	const {id, deck} = fieldOf(state);
	if (deck !== undefined && name === 'paste') return afterFormKey(openField(state, update), key, update);
	if (deck !== undefined && (key.text !== '' || name === 'backspace' || name === 'delete'))
		return openField(state, update);
	const amongCards = isAmongCards(state) && afterCardKey(state, key);
	if (amongCards) return amongCards;
	if (isListOfNames(state, id, key)) {
		const {board, space, summary} = pasteNames(settledBoard(state), state.space, itemsOf(key.text));
		return {...withBoard(state, board), space, message: {text: summary}};
	}

	if (name === 'up' || name === 'down' || name === 'tab') return stepField(takePending(state), name === 'up' ? -1 : 1);
	if (name === 'enter' && state.form === 'space' && id === NAME_FIELD) return toNextDeed(takePending(state));
	if (mode.kind !== 'typing') return whileBrowsing(state, key, update);
	if (name === 'enter') return state.form === 'space' ? takePending(state) : stepField(takePending(state), 1);
	return {...state, mode: name === 'escape' ? BROWSING : {...mode, line: editLine(mode.line, key)}};
}
