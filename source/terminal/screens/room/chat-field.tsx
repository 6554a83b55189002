import {Box} from 'ink';
import {useState, type ReactNode} from 'react';
import {attempt, InputError} from '../../../base/errors.ts';
import type {Visit} from '../../../table/room/room-view.ts';
import {explainError} from '../../../view/sentences/room.ts';
import {useKeys} from '../../device/context.ts';
import {WARNING} from '../../layout/style/palette.ts';
import {BLANK, BOLD, line, paragraph, spread} from '../../layout/style/spans.ts';
import type {Hint} from '../parts/hints.ts';
import {Block, Place, Row, type Area} from '../parts/lines.tsx';
import {TextField} from '../parts/text-field.tsx';

export const CHAT_KEY = '/';
export const CHAT_HINT: Hint = [CHAT_KEY, 'chat'];
export const CHAT_FIELD_HINTS: readonly Hint[] = [
	['Type', 'a message'],
	['Enter', 'say it'],
	['Esc', 'close'],
];

const LABEL = 'Say: ';

/** A half-written line outlasts its field, for when that is opened again. */
const unsent = new WeakMap<object, string>();

type Props = {
	/** One row. A refusal covers the rows above it. */
	readonly at: Area;
	readonly visit: Pick<Visit, 'say'>;
	/** For when the line has been said or put aside. Until then, whatever else takes keys must be inactive. */
	readonly onClose: () => void;
};

/** The line of chat being typed. One that is refused stays, to be mended or sent again. */
export function ChatField({at, visit, onClose}: Props): ReactNode {
	const [text, setText] = useState(unsent.get(visit) ?? '');
	const [problem, setProblem] = useState<string>();
	useKeys(({name}) => name === 'escape' && onClose());
	const submit = (): void => {
		const result = text.trim() === '' ? undefined : attempt(() => visit.say(text));
		if (result instanceof InputError) return setProblem(explainError(result));
		unsent.delete(visit);
		onClose();
	};

	const refusal = problem === undefined ? [] : paragraph(problem, at.width, WARNING);
	const cover = [...refusal, BLANK].map(row => spread(row, BLANK, at.width));
	return (
		<>
			<Block at={{...at, y: at.y - refusal.length}} lines={cover} />
			<Place at={at}>
				<Box>
					<Row spans={line(LABEL, BOLD)} width={LABEL.length} />
					<TextField
						value={text}
						width={at.width - LABEL.length}
						onChange={next => {
							unsent.set(visit, next);
							setText(next);
							setProblem(undefined);
						}}
						onSubmit={submit}
					/>
				</Box>
			</Place>
		</>
	);
}
