import type {ReactNode} from 'react';

/**
 * Ink provides a new value here whenever it renders, which draws every `Box` and `Text` again, however well it is memoized.
 * With no provider they get the default, which says that there is no screen reader.
 */
export const accessibilityContext = {Provider: ({children}: {readonly children: ReactNode}): ReactNode => children};
