import {WebglAddon} from '@xterm/addon-webgl';
import type {Terminal} from '@xterm/xterm';

/**
 * Draws with WebGL, which makes lines and blocks itself, so that they join up in any font.
 * Without it xterm.js falls back on the font's own. The two differ in their cells' size, so `onChange` hears of a switch.
 */
export function drawWithWebgl(terminal: Terminal, onChange: () => void): void {
	try {
		const addon = new WebglAddon();
		terminal.loadAddon(addon);
		// A phone takes the context away from a page that is out of sight.
		addon.onContextLoss(() => {
			addon.dispose();
			onChange();
			// No frame is drawn until the page is in view again.
			requestAnimationFrame(() => drawWithWebgl(terminal, onChange));
		});
		onChange();
	} catch {
		// This browser has no WebGL.
	}
}
