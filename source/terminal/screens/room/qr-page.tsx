import {useState, type ReactNode} from 'react';
import {useKeys, useTerminal} from '../../device/context.ts';
import {centered, type Size} from '../../layout/geometry.ts';
import {lineWidth, paragraph} from '../../layout/style/spans.ts';
import {Hints} from '../parts/hint-bar.tsx';
import {BACK, type Hint} from '../parts/hints.ts';
import {Block} from '../parts/lines.tsx';
import {useLook} from '../parts/use-look.ts';
import {useQrCode} from './use-qr-code.ts';

export const QR_HINT: Hint = ['v', 'QR code'];

const HINT_ROWS = 1;

export function qrPageRoom({width, height}: Size): Size {
	return {width, height: height - HINT_ROWS};
}

/** For a code that needs this much room. */
export function largerWindowNote({width, height}: Size): string {
	return `The QR code needs a window of ${width}×${height + HINT_ROWS}.`;
}

/** The QR code alone in the window, for one that has no room beside anything else. */
export function QrPage({url, onBack}: {readonly url: string; readonly onBack: () => void}): ReactNode {
	const {size} = useTerminal();
	const {hasColor} = useLook();
	// Without colour there is no knowing whether the terminal is dark or light.
	const [hasDarkInk, setHasDarkInk] = useState(false);
	useKeys(({name}) => {
		if (name === 'i') setHasDarkInk(!hasDarkInk);
		else if (['escape', 'enter', 'q', QR_HINT[0]].includes(name)) onBack();
	});

	const room = qrPageRoom(size);
	const code = useQrCode(url, room, hasDarkInk);
	const lines = code.lines.length > 0 ? code.lines : paragraph(largerWindowNote(code.least), room.width);
	const width = Math.max(...lines.map(lineWidth));
	return (
		<>
			<Block at={centered({width, height: lines.length}, {x: 0, y: 0, ...room})} lines={lines} />
			<Hints
				at={{x: 1, y: room.height, width: size.width - 2}}
				hints={hasColor ? [BACK] : [['i', 'invert, for a light terminal'], BACK]}
			/>
		</>
	);
}
