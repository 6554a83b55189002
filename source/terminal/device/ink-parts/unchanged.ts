import type {ReactNode} from 'react';

/**
 * Stands in for Ink's wrapping, its sanitizing and its search for the terminal's size, which are slow to load.
 * The renderer refuses a text that would need either of the first two, and the host always gives the size.
 */
export default function unchanged(text: string): string {
	return text;
}

/**
 * Ink provides a new value here whenever it renders, which draws every `Box` and `Text` again, however well it is memoized.
 * With no provider they get the default, which says that there is no screen reader.
 */
export const accessibilityContext = {Provider: ({children}: {readonly children: ReactNode}): ReactNode => children};
