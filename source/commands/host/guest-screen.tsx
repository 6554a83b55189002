import {sizeNotice, SMALLEST_SCREEN} from '../../layout/arrange.ts';
import type {Reception} from '../../net/reception.ts';
import {host} from '../../terminal/host.tsx';
import {filterFor} from '../../text/glyphs.ts';
import {GlyphSupport} from '../../ui/parts/glyph-support.tsx';
import {GuestApp} from '../../ui/room/guest-app.tsx';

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
