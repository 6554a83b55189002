import type {Reception} from '../../net/reception.ts';
import {filterFor} from '../../terminal/device/glyphs.ts';
import {host} from '../../terminal/device/host.tsx';
import {prepareYoga} from '../../terminal/device/ink-parts/yoga.ts';
import {sizeNotice, SMALLEST_SCREEN} from '../../terminal/layout/arrange.ts';
import {GuestApp} from '../../terminal/screens/room/room-screens.tsx';

export const showGuestScreen: Reception['showScreen'] = async (visit, device, {colors, glyphs}) => {
	const options = {colors, glyphFilter: filterFor(glyphs), smallest: SMALLEST_SCREEN, notice: sizeNotice};
	try {
		// The port is open before the host has loaded this, and a guest who is coming back may be that quick.
		await prepareYoga();
		await host(<GuestApp visit={visit} />, device, {...options, until: visit.ended});
		// If the connection had dropped, the visit would be over already.
		visit.quit();
	} finally {
		visit.leave();
	}
};
