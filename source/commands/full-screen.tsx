import {processTerminal} from '../terminal/device/device.ts';
import type {ColorDepth} from '../terminal/device/environment.ts';
import {host} from '../terminal/device/host.tsx';
import {sizeNotice, SMALLEST_SCREEN} from '../terminal/layout/arrange.ts';
import {App, type AppProps} from '../terminal/screens/app.tsx';
import {describeForfeits} from '../view/sentences/events.ts';
import {dailyLine} from '../view/sentences/ladder.ts';
import type {Flags} from './flags/flags.ts';
import {drawingFilter} from './output.ts';
import {partingMessage} from './saves.ts';

export function showFullScreen(props: AppProps, flags: Flags, colors: ColorDepth): Promise<void> {
	const {lobby} = props;
	const terminal = processTerminal(() => {
		const game = lobby.current();
		const forfeits = game ? describeForfeits(game.viewpoint) : [];
		const {lastDaily} = lobby.record;
		const words = [
			...forfeits,
			lobby.secureSettings(),
			lobby.record.secure(),
			partingMessage(game),
			lobby.workbench.close(),
			lastDaily && `\n${dailyLine(lastDaily)}`,
		];
		return words.filter(Boolean).join('\n') || undefined;
	});
	const glyphFilter = drawingFilter(flags);
	return host(<App {...props} />, terminal, {colors, glyphFilter, smallest: SMALLEST_SCREEN, notice: sizeNotice});
}
