import type {ReactNode} from 'react';
import {useSameTarget} from '../../device/click-targets.ts';
import type {Rect} from '../../layout/geometry.ts';
import {DIM, line, spread} from '../../layout/style/spans.ts';
import {Block} from '../parts/lines.tsx';
import {PlacedMenu} from '../parts/menu.tsx';
import type {EditorCommand} from './commands.ts';

type Props = {
	readonly commands: readonly EditorCommand[];
	/** Missing while the keys are the form's. A click works all the same. */
	readonly cursor: string | undefined;
	readonly takesLetters: boolean;
	readonly at: Rect;
	readonly onMove: (key: string) => void;
};

function withCtrl(key: string): string {
	return `^${key.toUpperCase()}`;
}

export function CommandList({commands, cursor, takesLetters, at, onMove}: Props): ReactNode {
	const isSameTarget = useSameTarget();
	if (cursor !== undefined) {
		const entries = commands.map(({key, label, run}) => ({
			id: key,
			label,
			detail: takesLetters ? key : withCtrl(key),
			run,
		}));
		return <PlacedMenu at={at} entries={entries} cursor={cursor} onMove={onMove} />;
	}

	const lines = commands
		.slice(0, at.height)
		.map(({key, label}, row) =>
			spread(
				line(`${row === at.height - 1 && row < commands.length - 1 ? '↓' : ' '} ${label}`),
				line(withCtrl(key), DIM),
				at.width,
			),
		);
	return (
		<Block
			at={at}
			lines={lines}
			onClick={click => isSameTarget(click, commands[click.row].key) && commands[click.row].run()}
		/>
	);
}
