import {memo, type ReactNode} from 'react';

/** Strokes on a grid of 24. */
const PATHS = {
	start: 'M4 12h15M13 6l6 6-6 6',
	jail: 'M4 4h16v16H4zM9.3 4v16M14.7 4v16',
	toJail: 'M12 4h9v16h-9zM16.5 4v16M1 12h8M6 9l3 3-3 3',
	card: 'M8.5 8.5a3.5 3.5 0 1 1 5.3 3c-1.2.8-1.8 1.5-1.8 3M12 19v.1',
	chest: 'M4 11V9a4 4 0 0 1 4-4h8a4 4 0 0 1 4 4v10H4v-8h16M12 10v4',
	die: 'M5 5h14v14H5zM9 9v.1M15 15v.1M12 12v.1',
	pay: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M8 12h8',
	gain: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M8 12h8M12 8v8',
	wait: 'M7 4h10M7 20h10M8 4c0 6 8 10 8 16M16 4c0 6-8 10-8 16',
	move: 'M5 6l6 6-6 6M13 6l6 6-6 6',
	rest: 'M5 10h11v5a4 4 0 0 1-4 4H9a4 4 0 0 1-4-4zM16 11h2a2 2 0 0 1 0 5h-2M9 4v3M12.5 4v3',
	bus: 'M4 17V7a2 2 0 0 1 2-2h12a2 2 0 0 1 2 2v10zM4 12h16M12 5v7M8 17v2M16 17v2',
	mrMonopoly: 'M3 18h18M7 18V6h10v12M7 14h10',
	board: 'M4 4h16v16H4zM8.5 8.5h7v7h-7z',
	deeds: 'M6 3h12v18H6zM6 8h12M9.5 12.5h5M9.5 16.5h5',
	estate: 'M3 12l9-8 9 8M6 10v10h12V10',
	trade: 'M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4',
	chat: 'M4 5h16v11h-9l-4 4v-4H4z',
	menu: 'M4 7h16M4 12h16M4 17h16',
	less: 'M6 12h12',
	more: 'M6 12h12M12 6v12',
	back: 'M14 6l-6 6 6 6',
};

export const Icon = memo(function Icon({name}: {readonly name: keyof typeof PATHS}): ReactNode {
	return (
		<svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
			<path d={PATHS[name]} />
		</svg>
	);
});
