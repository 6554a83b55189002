import {Box, type DOMElement} from 'ink';
import TextInput from 'ink-text-input';
import {useRef, useState, type ReactNode} from 'react';
import {useCursorAt, useIsDeaf, useTerminal, useTyping} from '../../terminal/context.ts';
import {editLine, type EditedLine} from '../../terminal/line-editing.ts';
import {cut, graphemes, widthOf} from '../../text/width.ts';

type Props = {
	readonly value: string;
	readonly placeholder?: string;
	readonly width: number;
	readonly onChange: (value: string) => void;
	readonly onSubmit: () => void;
};

/** The end of the text that fits. */
function tail(text: string, width: number): string {
	const kept = graphemes(text).slice(-width);
	while (widthOf(kept.join('')) > width) kept.shift();
	return kept.join('');
}

/** One line of typing, with the terminal's own cursor in it, which is where an input method draws. */
export function TextField({value, placeholder, width, onChange, onSubmit}: Props): ReactNode {
	const {currentKey} = useTerminal();
	const isDeaf = useIsDeaf();
	const [edited, setEdited] = useState<EditedLine>({before: value, after: '', cutOut: ''});
	// A change from outside puts the cursor at the end.
	const line = edited.before + edited.after === value ? edited : {...edited, before: value, after: ''};
	useTyping(key => {
		const next = editLine(line, key);
		setEdited(next);
		if (next.before + next.after !== value) onChange(next.before + next.after);
	});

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
				onSubmit={() => !currentKey().isHeld && onSubmit()}
			/>
		</Box>
	);
}
