import type {Reception} from '../../net/reception.ts';
import {filterFor} from '../../terminal/device/glyphs.ts';
import {host} from '../../terminal/device/host.tsx';
import {sizeNotice, SMALLEST_SCREEN} from '../../terminal/layout/arrange.ts';
import {GlyphSupport} from '../../terminal/screens/parts/glyph-support.tsx';
import {GuestApp} from '../../terminal/screens/room/room-screens.tsx';

export const showGuestScreen: Reception['showScreen'] = async (visit, device, {route, colors, glyphs}) => {
	const options = {colors, glyphFilter: filterFor(glyphs), smallest: SMALLEST_SCREEN, notice: sizeNotice};
	const app = (
		<GlyphSupport filter={options.glyphFilter}>
			<GuestApp visit={visit} route={route} />
		</GlyphSupport>
	);
	try {
		await host(app, device, {...options, until: visit.ended});
		// If the connection had dropped, the visit would be over already.
		visit.quit();
	} finally {
		visit.leave();
	}
};
