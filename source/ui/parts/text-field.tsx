import {Box} from 'ink';
import TextInput from 'ink-text-input';
import {useState, type ReactNode} from 'react';
import {useKeys, useTerminal} from '../../terminal/context.ts';
import {isCharacter} from '../../terminal/keys.ts';
import {graphemes, widthOf} from '../../text/width.ts';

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

/** One line of typing. */
export function TextField({value, placeholder, width, onChange, onSubmit}: Props): ReactNode {
	const {currentKey} = useTerminal();
	const [mounts, setMounts] = useState(0);
	const shown = tail(value, width - 1);
	// TextInput's cursor counts UTF-16 units and cannot scroll. It would split an emoji, so other text is edited at its end.
	const isSimple = shown === value && graphemes(value).length === value.length;
	const replace = (text: string): void => {
		onChange(text);
		setMounts(mounts + 1);
	};

	useKeys(({name}) => {
		if (name === 'ctrl-u') replace('');
		else if (!isSimple && name === 'backspace') replace(graphemes(value).slice(0, -1).join(''));
		else if (!isSimple && isCharacter(name)) replace(value + name);
	});

	return (
		<Box width={width} height={1}>
			<TextInput
				key={mounts}
				value={shown}
				placeholder={placeholder}
				showCursor={isSimple}
				onChange={text => isSimple && onChange(text)}
				onSubmit={() => !currentKey().isHeld && onSubmit()}
			/>
		</Box>
	);
}
