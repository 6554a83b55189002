import type {ReactNode} from 'react';
import {useKeys, useTerminal} from '../../device/context.ts';
import {centered, type Rect} from '../../layout/geometry.ts';
import {banner, BANNER, logo} from '../../layout/lettering.ts';
import {WARNING} from '../../layout/style/palette.ts';
import {BOLD, DIM, line, paragraph, type Line} from '../../layout/style/spans.ts';
import {Hints, type Hint} from '../parts/hints.tsx';
import {Block, Place} from '../parts/lines.tsx';

const LARGEST = {width: 170, height: 46};
const ROOM_FOR_BANNER = {width: 136, height: 32};
/** The rows around the logo: a margin, a gap and the title. */
const HEADING_ROWS = 3;

export const MORE_IN_CHECK = line('… The check command gives the rest.', DIM);

/** The two columns of a form of the start screen. */
export type Columns = {
	readonly whole: Rect;
	readonly form: Rect;
	readonly aside: Rect;
	readonly heading: readonly Line[];
};

export function useColumns(): Columns {
	const {size} = useTerminal();
	const whole = centered(
		{width: Math.min(LARGEST.width, size.width - 2), height: Math.min(LARGEST.height, size.height)},
		{x: 0, y: 0, ...size},
	);
	const isLarge = whole.width >= ROOM_FOR_BANNER.width && whole.height >= ROOM_FOR_BANNER.height;
	const heading = isLarge ? banner() : logo(3);
	const top = heading.length + HEADING_ROWS;
	const formWidth = isLarge ? BANNER.width : whole.width < 100 ? 28 : 36;
	const bottom = whole.y + whole.height - 2;
	return {
		whole,
		heading,
		form: {x: whole.x, y: whole.y + top, width: formWidth, height: bottom - whole.y - top},
		aside: {
			x: whole.x + formWidth + 2,
			y: whole.y + 1,
			width: whole.width - formWidth - 2,
			height: bottom - whole.y - 1,
		},
	};
}

export function problemLines(problem: string | undefined, width: number): Line[] {
	return (
		problem?.split('\n').flatMap((row, index) => paragraph(row.trim(), width, index === 0 ? WARNING : undefined)) ?? []
	);
}

type Props = {
	readonly title: string;
	readonly aside?: readonly Line[];
	/** Whether the form takes both columns. */
	readonly isWide?: boolean;
	readonly hints: readonly Hint[];
	readonly onBack?: () => void;
	readonly children: ReactNode;
};

/** What every form of the start screen has: the logo, a question with its form, something beside it, and the keys. */
export function FormLayout({title, aside = [], isWide, hints, onBack, children}: Props): ReactNode {
	const columns = useColumns();
	const {whole, form} = columns;
	useKeys(({name}) => name === 'escape' && onBack?.());
	return (
		<>
			<Block at={{...form, y: whole.y + 1}} lines={[...columns.heading, [], line(title, BOLD)]} />
			<Place at={isWide ? {...form, width: whole.width} : form}>{children}</Place>
			<Block
				at={columns.aside}
				lines={
					aside.length > columns.aside.height ? [...aside.slice(0, columns.aside.height - 1), MORE_IN_CHECK] : aside
				}
			/>
			<Hints at={{...whole, y: whole.y + whole.height - 1}} hints={hints} />
		</>
	);
}
