import {Box} from 'ink';
import {useState, type ReactNode} from 'react';
import {asciiDigits} from '../../../base/numbers.ts';
import type {Board} from '../../../game/engine/index.ts';
import type {Lobby} from '../../../table/lobby/lobby.ts';
import type {Seat} from '../../../table/match/seat.ts';
import {HOARDING_NOTE, rewardsHoarding} from '../../../view/sentences/rules.ts';
import {useKeys} from '../../device/context.ts';
import {preview} from '../../layout/miniature.ts';
import {ACCENT} from '../../layout/style/palette.ts';
import {BLANK, DIM, line, paragraph} from '../../layout/style/spans.ts';
import {BACK, CHOOSE} from '../parts/hints.ts';
import {Row, Rows} from '../parts/lines.tsx';
import {Menu, type MenuEntry} from '../parts/menu.tsx';
import {TextField} from '../parts/text-field.tsx';
import {useWait} from '../parts/use-wait.ts';
import {FormLayout, problemLines, useColumns} from './form-layout.tsx';
import {lengthLines} from './game-summary.ts';
import {houseRulesFor, stepValue, type HouseRule} from '../../../view/start/house-rules.ts';
import {useUsualLength} from './use-usual-length.ts';

const SUGGESTED = {rounds: 30, winner: 'netWorth'} as const;

const START_LABELS = {suggested: 'Start as suggested', asTheyAre: 'Start with these rules', done: 'Start the game'};
const ROOM_LABELS = {suggested: 'Use the suggested rules', asTheyAre: 'Use these rules', done: 'Use these rules'};

type Props = {
	readonly lobby: Lobby;
	readonly original: Board;
	/** With the house rules chosen so far. */
	readonly board: Board;
	readonly onChange: (board: Board) => void;
	readonly seats: readonly Seat[];
	readonly onStart: (board: Board) => void;
	readonly onBack: () => void;
	/** In a room, choosing the rules starts nothing, and undo and advice are the table's options instead. */
	readonly isForRoom?: boolean;
};

export function RulesForm({
	lobby,
	original,
	board,
	onChange: setBoard,
	seats,
	onStart,
	onBack,
	isForRoom,
}: Props): ReactNode {
	const wait = useWait();
	const {form, aside} = useColumns();
	const hasBots = seats.some(({bot}) => bot);
	const length = useUsualLength(lobby, board, seats.length);
	const suggests = (rules: Board['rules']): boolean => hasBots && rewardsHoarding(rules) && rules.rounds === 0;
	const [cursor, setCursor] = useState(suggests(board.rules) ? 'suggested' : 'start');
	const [typed, setTyped] = useState<string>();
	const [problem, setProblem] = useState<string>();

	const houseRules = houseRulesFor(original).filter(({key}) => !isForRoom || (key !== 'undo' && key !== 'advice'));
	const labels = isForRoom ? ROOM_LABELS : START_LABELS;
	const current = houseRules.find(rule => rule.key === cursor);
	const step = (rule: HouseRule, direction: 1 | -1): void =>
		setBoard({...board, rules: {...board.rules, [rule.key]: stepValue(rule, board.rules[rule.key], direction)}});
	const stopTyping = (): void => {
		setTyped(undefined);
		setProblem(undefined);
	};

	const submit = (rule: HouseRule, text: string): void =>
		wait(
			lobby.changeRule(board, rule.key, asciiDigits(text.normalize('NFKC'))),
			changed => {
				setBoard(changed);
				stopTyping();
			},
			({message}) => setProblem(message),
		);

	const isNumber = current && typeof board.rules[current.key] === 'number';
	useKeys(({name}) => {
		if (!current || typed !== undefined) return;
		if (name === 'left' || name === 'right') step(current, name === 'left' ? -1 : 1);
		else if (isNumber && /^\d$/.test(name)) setTyped(name);
	});

	const entries: MenuEntry[] = [
		...(suggests(board.rules)
			? [
					{
						id: 'suggested',
						label: labels.suggested,
						run: () => onStart({...board, rules: {...board.rules, ...SUGGESTED}}),
					},
				]
			: []),
		{id: 'start', label: suggests(board.rules) ? labels.asTheyAre : labels.done, run: () => onStart(board)},
		...houseRules.map(rule => ({
			id: rule.key,
			label: rule.label,
			detail: `‹ ${rule.show(board.rules[rule.key])} ›`,
			run: () => step(rule, 1),
		})),
	];
	const advice = rewardsHoarding(board.rules)
		? paragraph(
				`${HOARDING_NOTE} ${suggests(board.rules) ? `Bots know it. Suggested: ${SUGGESTED.rounds} rounds, with net worth deciding.` : 'For a livelier game, let net worth decide.'}`,
				aside.width,
				ACCENT,
			)
		: [];
	const about =
		problem === undefined ? paragraph(current?.about ?? '', form.width, DIM) : problemLines(problem, form.width);
	const rows = Math.min(entries.length, form.height - 6);
	return (
		<FormLayout
			title="House rules"
			aside={preview(board, aside, [...advice, ...lengthLines(length, aside.width)])}
			hints={[
				CHOOSE,
				['←→', 'change'],
				...(isNumber ? [['0-9', 'type a number'] as const] : []),
				['Enter', 'confirm'],
				BACK,
			]}
			onBack={typed === undefined ? onBack : stopTyping}
		>
			<Menu
				entries={entries}
				cursor={cursor}
				onMove={setCursor}
				width={form.width}
				rows={rows}
				isActive={typed === undefined}
			/>
			{current && typed !== undefined ? (
				<Box>
					<Row spans={line(`❯ ${current.label}: `)} width={form.width} />
					<TextField
						value={typed}
						width={form.width - current.label.length - 4}
						onChange={setTyped}
						onSubmit={() => submit(current, typed)}
					/>
				</Box>
			) : (
				<Row spans={BLANK} width={form.width} />
			)}
			<Rows lines={about.slice(0, form.height - rows - 1)} width={form.width} />
		</FormLayout>
	);
}
