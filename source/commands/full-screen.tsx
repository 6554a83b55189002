import {sizeNotice, SMALLEST_SCREEN} from '../layout/arrange.ts';
import {processTerminal} from '../terminal/device.ts';
import {host} from '../terminal/host.tsx';
import {App, type AppProps} from '../ui/app.tsx';
import type {Flags} from './flags.ts';
import {drawingFilter} from './output.ts';

export function showFullScreen(props: AppProps, flags: Flags, hasColor: boolean): Promise<void> {
	return host(<App {...props} />, processTerminal(), {
		hasColor,
		filter: drawingFilter(flags),
		smallest: SMALLEST_SCREEN,
		notice: sizeNotice,
	});
}
