import {useCallback, type ReactNode} from 'react';
import {checkBoard, type BoardRemark} from '../../../board/editing/check.ts';
import type {Field} from '../../../board/editing/field.ts';
import {otherView} from '../../../table/lobby/lobby.ts';
import {MORE_RULES} from '../../../view/editor/board-fields.ts';
import {deckFields} from '../../../view/editor/card-fields.ts';
import {NAME_FIELD, spaceFields} from '../../../view/editor/space-fields.ts';
import {useTyping} from '../../device/context.ts';
import {nameStyle} from '../../layout/marks.ts';
import {grounded} from '../../layout/style/look.ts';
import {ACCENT, GROUNDS} from '../../layout/style/palette.ts';
import {BOLD, line, restyle, spread, type Line} from '../../layout/style/spans.ts';
import {BACK, CHOOSE, CONFIRM, Hints, type Hint} from '../parts/hints.tsx';
import {Block, useLook} from '../parts/lines.tsx';
import {useArrangement, usePreferences} from '../preferences.tsx';
import {BoardWithCursor} from './board-with-cursor.tsx';
import {openCard} from './card-keys.ts';
import {commandsFor, listedCommands, TYPING_KEYS, type Tools} from './commands.ts';
import {CardFace, DeckList, DeckTabs} from './deck-page.tsx';
import {
	atCard,
	BROWSING,
	chosenCard,
	fieldOf,
	fieldsOf,
	isAmongCards,
	settledBoard,
	takePending,
	type EditorState,
	type Shown,
} from './editor-state.ts';
import {afterFormKey, openField} from './form-keys.ts';
import {noteLines} from './notes.ts';
import {CommandList, FormView, QuestionView} from './panes.tsx';
import {deckRegions, regionsOf} from './regions.ts';
import type {TrialState} from './use-trial.ts';

function hintsFor(state: EditorState): Hint[] {
	const {mode, form} = state;
	const enter: Hint | undefined =
		form === 'space' && fieldOf(state).id === NAME_FIELD ? ['Enter', 'next deed'] : undefined;
	switch (mode.kind) {
		case 'moving':
			return [
				['←→', 'carry it'],
				['Enter', 'put it here'],
				['Esc', 'cancel'],
			];
		case 'typing':
			return [enter ?? CONFIRM, ['↑↓', 'field'], ['Esc', 'cancel']];
		case 'commands':
			return [CHOOSE, CONFIRM, BACK];
		case 'asking':
			return [...('entries' in mode ? [CHOOSE] : []), CONFIRM, BACK];
		case 'browsing':
			if (form === 'card')
				return [
					['↑↓', 'field'],
					['←→', 'card'],
					['Enter', 'change'],
					['^U', 'undo'],
					['^X', 'remove'],
					['Esc', 'deck'],
				];
			if (form === 'deck')
				return [
					['↑↓', 'card', 1],
					['←→', 'deck'],
					['Enter', 'open'],
					['^N', 'add'],
					['^X', 'remove'],
					['^U', 'undo', 0],
					['^K', 'board'],
					['Esc', 'menu'],
				];
			return form === 'board'
				? [['↑↓', 'field'], ['Type', 'a value'], ['Enter', 'change'], BACK]
				: [
						['←→', 'space'],
						['↑↓', 'field'],
						['^P', 'play'],
						['^T', 'test'],
						['^U', 'undo'],
						enter ?? ['Enter', 'change'],
						['Esc', 'menu'],
					];
	}
}

type Props = Shown & Omit<Tools, 'toggleView'> & {readonly trial: TrialState};

const MOVING = 'Carry it round with the arrows, or click its new place. Cards that lead to it follow.';

function afterPick(state: EditorState, space: number): EditorState {
	if (state.mode.kind === 'moving') return takePending({...state, space: Math.max(1, space)});
	return {...takePending(state), space, form: 'space'};
}

export function EditorScreen({state, board, objection, trial, update, ...tools}: Props): ReactNode {
	const {draft} = tools;
	const {mode, form} = state;
	const look = useLook();
	const {preferences, prefer} = usePreferences();
	// What is typed for one space shows in its own cell. The others wait for Enter, so that a key need not draw them again.
	const around = mode.kind === 'typing' && form === 'space' ? settledBoard(state) : board;
	const layout = useArrangement(around);
	const hasMenu = mode.kind === 'asking' || mode.kind === 'commands';
	const deckPage = isAmongCards(state) ? deckRegions(layout, form === 'card', hasMenu) : undefined;
	const regions = deckPage ?? regionsOf(layout);
	const {usualView} = layout;
	const toggleView = usualView && ((): void => prefer(otherView(preferences, usualView)));
	const commands = commandsFor({...tools, update, toggleView: deckPage ? undefined : toggleView}, isAmongCards(state));
	const listed = listedCommands(commands, state, update);
	const field = fieldOf(state);
	const takesLetters = mode.kind === 'commands' && mode.takesLetters;

	useTyping(key => {
		const {name} = key;
		const command = commands.find(
			each =>
				(name === `ctrl-${each.key}` &&
					!(TYPING_KEYS.includes(each.key) && (mode.kind === 'typing' || 'text' in mode))) ||
				(name === each.key && takesLetters),
		);
		if (command) command.run();
		else if (mode.kind === 'commands' && !takesLetters && key.text !== '')
			update(now => afterFormKey({...now, mode: BROWSING}, key, update));
		else if (mode.kind === 'commands' || mode.kind === 'asking') {
			const leaves = mode.kind === 'commands' ? ['escape', 'left', 'right', 'tab'] : ['escape'];
			if (leaves.includes(name)) update(now => ({...now, mode: BROWSING}));
		} else if (name !== 'click') update(now => afterFormKey(now, key, update));
	});

	const pick = useCallback((space: number): void => update(now => afterPick(now, space)), [update]);
	const pickField = ({id, choices, deck}: Field): void =>
		update(now => {
			const picked = {...takePending(now), field: id};
			return choices || deck !== undefined || id === MORE_RULES || (id === field.id && mode.kind === 'browsing')
				? openField(picked, update)
				: picked;
		});

	const command = mode.kind === 'commands' ? (listed.find(({id}) => id === mode.cursor) ?? listed[0]) : undefined;
	const choice = 'entries' in mode ? mode.entries.find(({id}) => id === mode.cursor) : undefined;
	const space = choice?.space ?? state.space;
	const hidesForm = command !== undefined && !regions.commands;
	const heading = (): Line => {
		const title =
			mode.kind === 'asking'
				? mode.title
				: hidesForm
					? 'Commands'
					: {
							space: undefined,
							board: state.showsRules ? 'More rules' : 'Title and rules',
							deck: '',
							card: `Card ${state.card + 1}`,
						}[form];
		const [text, place] =
			title === undefined ? [board.spaces[space].name, `${space + 1}/${board.spaces.length} `] : [title, ''];
		const row = spread(line(` ${text}`), line(place), regions.heading.width);
		return grounded(look, restyle(row, title === undefined ? nameStyle(board, space) : BOLD), GROUNDS.heading);
	};

	const checked = checkBoard(board);
	const about =
		mode.kind === 'asking'
			? (choice?.about ?? mode.about)
			: mode.kind === 'moving'
				? MOVING
				: (command?.about ?? [field.about, field.aboutEnter].filter(Boolean).join(' '));
	const message = objection === undefined ? state.message : {text: objection, isWarning: true};
	const isAsking = mode.kind !== 'browsing' && mode.kind !== 'typing' && mode.kind !== 'commands';
	const card = deckPage && chosenCard(state);
	const isHere = ({place, space: at}: BoardRemark): boolean =>
		deckPage ? place?.deck === state.deck && place.card === card : form === 'space' && at === space;
	const isInForm = mode.kind === 'browsing' || mode.kind === 'typing';
	const typed = mode.kind === 'typing' ? mode.line : undefined;
	return (
		<>
			{deckPage && (
				<DeckTabs
					board={board}
					deck={state.deck}
					at={deckPage.tabs}
					onPick={deck => update(now => atCard(takePending(now), {deck, card: 0}))}
				/>
			)}
			{deckPage && form === 'card' && <CardFace board={board} place={state} at={deckPage.list} />}
			{deckPage && form === 'deck' && (
				<DeckList
					board={board}
					deck={state.deck}
					fields={deckFields(board, state.deck)}
					cursor={field.id}
					isActive={isInForm}
					typed={typed}
					remarks={checked.remarks}
					at={deckPage.list}
					onPick={pickField}
					onOpen={at => update(now => openCard(takePending(now), at))}
				/>
			)}
			{!deckPage && (
				<>
					<BoardWithCursor
						board={board}
						around={around}
						layout={layout}
						space={space}
						remarks={checked.remarks}
						onPick={pick}
					/>
					<Block
						at={regions.title}
						lines={[line(`${layout.innerPanel ? '  ' : ''}${board.name}`, {...BOLD, ...ACCENT})]}
						onClick={() => update(now => ({...takePending(now), form: 'board', showsRules: false, field: 'title'}))}
					/>
				</>
			)}
			{(form !== 'deck' || hasMenu) && <Block at={regions.heading} lines={[heading()]} />}
			{mode.kind === 'asking' && (
				<QuestionView
					key={mode.title}
					question={mode}
					at={regions.form}
					onChange={question => update(now => ({...now, mode: {kind: 'asking', ...question}}))}
				/>
			)}
			{mode.kind !== 'asking' && !hidesForm && form !== 'deck' && (
				<FormView
					fields={form === 'space' && field.id === NAME_FIELD ? spaceFields(board, state.space) : fieldsOf(state)}
					cursor={field.id}
					isActive={isInForm}
					typed={typed}
					at={regions.form}
					onPick={pickField}
				/>
			)}
			{(regions.commands ?? hidesForm) && (
				<CommandList
					commands={listed}
					cursor={command?.id}
					at={regions.commands ?? regions.form}
					takesLetters={takesLetters}
					onMove={cursor => update(now => (now.mode.kind === 'commands' ? {...now, mode: {...now.mode, cursor}} : now))}
				/>
			)}
			<Block
				at={regions.notes}
				lines={noteLines(
					{draft, check: checked, trial, isHere, message, about, isAsking, needsHelp: form === 'board'},
					regions.notes,
				)}
			/>
			<Hints at={(deckPage ?? layout).hints} hints={hintsFor(state)} />
		</>
	);
}
