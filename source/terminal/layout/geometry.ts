import {clamp} from '../../base/numbers.ts';

export type Size = {readonly width: number; readonly height: number};
export type Point = {readonly x: number; readonly y: number};
export type Rect = Point & Size;

export function centered(size: Size, within: Rect): Rect {
	const x = within.x + Math.floor((within.width - size.width) / 2);
	const y = within.y + Math.floor((within.height - size.height) / 2);
	return {x, y, width: size.width, height: size.height};
}

/** The first of the `visible` items to show, out of `total`, so that the focus is near the middle. */
export function windowStart(focus: number, visible: number, total: number): number {
	return clamp(focus - Math.floor((visible - 1) / 2), 0, total - visible);
}

export function contains(rect: Rect | undefined, {x, y}: Point): boolean {
	return rect !== undefined && x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

export function bottomOf(rect: Rect, height: number): Rect {
	return {...rect, y: rect.y + rect.height - height, height};
}

export function isSameRect(a: Rect, b: Rect): boolean {
	return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}

export function withoutTop(rect: Rect, rows: number): Rect {
	return bottomOf(rect, rect.height - rows);
}
