import type {ReactNode} from 'react';
import type {GlyphFilter} from '../../device/screen.ts';
import {BlocksContext, HalfBlocksContext} from './use-blocks.ts';

type Props = {readonly filter: GlyphFilter; readonly children: ReactNode};

/** Tells the screens which blocks get through the filter, so that they can draw another way without them. */
export function GlyphSupport({filter, children}: Props): ReactNode {
	return (
		<BlocksContext value={filter('▃') === '▃'}>
			<HalfBlocksContext value={filter('▀') === '▀'}>{children}</HalfBlocksContext>
		</BlocksContext>
	);
}
