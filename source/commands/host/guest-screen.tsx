import {sizeNotice, SMALLEST_SCREEN} from '../../layout/arrange.ts';
import type {Reception} from '../../net/reception.ts';
import {host} from '../../terminal/host.tsx';
import {filterFor} from '../../text/stand-ins.ts';
import {GuestApp} from '../../ui/room/guest-app.tsx';

export const showGuestScreen: Reception['showScreen'] = async (visit, device, {route, colors, glyphs}) => {
	const options = {colors, glyphFilter: filterFor(glyphs), smallest: SMALLEST_SCREEN, notice: sizeNotice};
	try {
		await host(<GuestApp visit={visit} route={route} />, device, {...options, until: visit.ended});
	} finally {
		visit.leave();
	}
};
