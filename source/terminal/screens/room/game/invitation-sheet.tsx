import type {ReactNode} from 'react';
import {useKeys, useTerminal} from '../../../device/context.ts';
import {BLANK, spread} from '../../../layout/style/spans.ts';
import {Hints} from '../../parts/hint-bar.tsx';
import {BACK} from '../../parts/hints.ts';
import {Block} from '../../parts/lines.tsx';
import {InvitationView} from '../invitation-view.tsx';
import type {SheetProps} from '../room-props.ts';
import {COPY_HINT} from '../use-selecting.ts';

const OWN_ADVICE = 'These are yours alone, so keep them secret.';

/** The way in for latecomers, or a guest's own. It takes the whole window, since its QR code needs that at the smallest size. */
export function InvitationSheet({isOwn, ...props}: SheetProps & {readonly isOwn: boolean}): ReactNode {
	const {width, height} = useTerminal().size;
	const own = isOwn ? props.view.rejoin : undefined;
	useKeys(({name}) => (name === 'escape' || name === 'enter') && props.onClose());
	const foot = {x: 0, y: height - 1, width};
	return (
		<>
			<InvitationView
				at={{x: 0, y: 0, width, height: height - 1}}
				invitation={own ?? props.view.invitation}
				advice={own && OWN_ADVICE}
			/>
			<Block at={foot} lines={[spread(BLANK, BLANK, width)]} />
			<Hints at={foot} hints={[COPY_HINT, BACK]} />
		</>
	);
}
