import {encode} from 'uqr';
import {range} from '../../../base/numbers.ts';
import type {Size} from '../geometry.ts';
import {PAPER} from '../style/palette.ts';
import type {Line, Span} from '../style/spans.ts';

/** The standard asks for four light modules all round. Cameras manage with two. */
const QUIET_ZONES = [4, 3, 2];

/** By which halves have ink: neither, the lower, the upper, both. */
const HALF_BLOCKS = ' ▄▀█';

export type QrLook = {
	readonly hasHalfBlocks: boolean;
	readonly hasColor: boolean;
	/** Without colour, the code is drawn in the terminal's own ink, which is taken to be light unless this is set. */
	readonly hasDarkInk?: boolean;
};

/** A character is about twice as tall as it is wide, so a square module is half of one, or two side by side. */
function sizeOf(modules: number, {hasHalfBlocks}: QrLook): Size {
	return hasHalfBlocks ? {width: modules, height: Math.ceil(modules / 2)} : {width: 2 * modules, height: modules};
}

function drawn(modules: ReadonlyArray<readonly boolean[]>, quiet: number, look: QrLook): Line[] {
	const across = range(-quiet, modules.length + quiet);
	const hasInk = (row: number, column: number): boolean =>
		(modules[row]?.[column] ?? false) === (look.hasColor || look.hasDarkInk === true);
	const style = look.hasColor ? PAPER : undefined;
	if (look.hasHalfBlocks) {
		const block = (row: number, column: number): string =>
			HALF_BLOCKS[2 * Number(hasInk(row, column)) + Number(hasInk(row + 1, column))];
		return across
			.filter((_, index) => index % 2 === 0)
			.map(row => [{text: across.map(column => block(row, column)).join(''), ...style}]);
	}

	return across.map(row => across.map((column): Span => ({text: '  ', ...style, inverse: hasInk(row, column)})));
}

/** The text's QR code, with the widest quiet zone that fits. If none does, there are no lines. */
export function qrCode(text: string, room: Size, look: QrLook): {readonly lines: Line[]; readonly least: Size} {
	const {data} = encode(text, {ecc: 'L', boostEcc: true, border: 0});
	const sizeWith = (quiet: number): Size => sizeOf(data.length + 2 * quiet, look);
	const quiet = QUIET_ZONES.find(zone => sizeWith(zone).width <= room.width && sizeWith(zone).height <= room.height);
	return {lines: quiet === undefined ? [] : drawn(data, quiet, look), least: sizeWith(Math.min(...QUIET_ZONES))};
}
