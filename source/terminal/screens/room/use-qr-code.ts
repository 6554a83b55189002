import {useMemo} from 'react';
import {useTerminal} from '../../device/context.ts';
import type {Size} from '../../layout/geometry.ts';
import {qrCode} from '../../layout/room/qr-code.ts';
import {useHalfBlocks} from '../parts/use-blocks.ts';
import {useLook} from '../parts/use-look.ts';

/** The link's QR code as this terminal can show it. Encoding is too slow to do at every key. */
export function useQrCode(url: string, {width, height}: Size, hasDarkInk = false): ReturnType<typeof qrCode> {
	const {isAscii} = useTerminal();
	const hasHalfBlocks = useHalfBlocks() && !isAscii;
	const {hasColor} = useLook();
	return useMemo(
		() => qrCode(url, {width, height}, {hasHalfBlocks, hasColor, hasDarkInk}),
		[url, width, height, hasHalfBlocks, hasColor, hasDarkInk],
	);
}
