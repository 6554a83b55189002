import {Box, type DOMElement} from 'ink';
import TextInput from 'ink-text-input';
import {useRef, useState, type ReactNode} from 'react';
import {cut, graphemes, widthOf} from '../../../base/width.ts';
import {useCursorAt, useIsDeaf, useTerminal, useTyping} from '../../device/context.ts';
import {editLine, type EditedLine} from '../../device/line-editing.ts';
import {lineWidth, type Line} from '../../layout/style/spans.ts';
import {Row} from './lines.tsx';

type LineProps = {
	readonly line: EditedLine;
	readonly placeholder?: string;
	readonly width: number;
	readonly onSubmit?: () => void;
};

type Props = Omit<LineProps, 'line'> & {
	/** Stands before the field, outside its width. */
	readonly lead?: Line;
	readonly value: string;
	readonly onChange: (value: string) => void;
	/** Hears an arrow that the text has no use for: → at its end, and ← while there is none. */
	readonly onSpareArrow?: (direction: 1 | -1) => void;
};

/** The end of the text that fits. */
function tail(text: string, width: number): string {
	const kept = graphemes(text).slice(-width);
	while (widthOf(kept.join('')) > width) kept.shift();
	return kept.join('');
}

/** One line of typing, which edits itself. */
export function TextField({lead, value, onChange, onSpareArrow, ...shown}: Props): ReactNode {
	const [edited, setEdited] = useState<EditedLine>({before: value, after: '', cutOut: ''});
	// A change from outside puts the cursor at the end.
	const line = edited.before + edited.after === value ? edited : {...edited, before: value, after: ''};
	useTyping(key => {
		if (key.name === 'right' && line.after === '') onSpareArrow?.(1);
		if (key.name === 'left' && value === '') onSpareArrow?.(-1);
		const next = editLine(line, key);
		setEdited(next);
		if (next.before + next.after !== value) onChange(next.before + next.after);
	});
	return (
		<Box>
			{lead && <Row spans={lead} width={lineWidth(lead)} />}
			<TypedLine line={line} {...shown} />
		</Box>
	);
}

/** A line as it is being typed, with the terminal's own cursor in it, which is where an input method draws. */
export function TypedLine({line, placeholder, width, onSubmit}: LineProps): ReactNode {
	const {currentKey} = useTerminal();
	const isDeaf = useIsDeaf();
	const ahead = Math.min(widthOf(line.after), Math.floor(width / 3));
	const lead = tail(line.before, width - Math.max(1, ahead));
	const box = useRef<DOMElement>(null);
	useCursorAt(box, widthOf(lead));
	return (
		<Box ref={box} width={width} height={1} flexShrink={0}>
			{/* It shows the text and hears Enter. Its own editing has no Home or Delete, and splits emoji. */}
			<TextInput
				value={cut(lead + line.after, width)}
				placeholder={placeholder && cut(placeholder, width)}
				focus={!isDeaf}
				showCursor={false}
				onChange={() => {}}
				onSubmit={() => !currentKey().isHeld && onSubmit?.()}
			/>
		</Box>
	);
}
