import {onGround} from './palette.ts';
import type {Line} from './spans.ts';

/** What the terminal can show. */
export type Look = {
	readonly hasColor: boolean;
	/** Whether there are enough colours to give a cell a ground of its own. Without that, lines keep cells apart. */
	readonly hasGrounds: boolean;
};

const LOOKS = {
	full: {hasColor: true, hasGrounds: true},
	basic: {hasColor: true, hasGrounds: false},
	plain: {hasColor: false, hasGrounds: false},
};

export function lookFor(colors: number): Look {
	return colors === 256 ? LOOKS.full : colors > 0 ? LOOKS.basic : LOOKS.plain;
}

export function grounded(look: Look, spans: Line, fill: number): Line {
	return look.hasGrounds ? spans.map(span => onGround(span, fill)) : spans;
}
