import {useCallback, useState, type ReactNode} from 'react';
import type {Visit} from '../../../table/room/room-view.ts';
import {seenIn} from '../../../view/pages/page.ts';
import {RoomPresenter} from '../../../view/room/presenter.ts';
import type {Arrival} from '../../../view/room/visitor.ts';
import {useTerminal} from '../../device/context.ts';
import {paragraph} from '../../layout/style/spans.ts';
import {BACK, CHOOSE, CONFIRM} from '../parts/hints.tsx';
import {Menu} from '../parts/menu.tsx';
import {usePresenter} from '../parts/page.ts';
import {PreferencesProvider} from '../preferences.tsx';
import {FormLayout, useColumns} from '../start/form-layout.tsx';
import {HostedGame} from './hosted-game.tsx';
import {QrPage} from './invitation.tsx';
import {JoinForm} from './join-form.tsx';
import {roomMenu, type RoomPageProps} from './room-props.ts';
import {WaitingRoom} from './waiting-room.tsx';

/** A question that has the window to itself. */
function QuestionForm(props: RoomPageProps): ReactNode {
	const {form, aside} = useColumns();
	const {title = '', facts = []} = props.page.question ?? {};
	const menu = roomMenu(props);
	return (
		<FormLayout
			title={title}
			aside={facts.flatMap(fact => paragraph(fact, aside.width))}
			hints={[CHOOSE, CONFIRM, BACK]}
			onBack={() => props.take({kind: 'back'})}
		>
			<Menu {...menu} width={form.width} rows={menu.entries.length} />
		</FormLayout>
	);
}

type Props = Arrival & {
	/** Draws the host's forms for a board or for rules. */
	readonly forms?: (pages: 'board' | 'rules', onDone: () => void) => ReactNode;
};

/** Draws one visitor's top page, in the way that its shape calls for. */
export function RoomScreens({forms, ...arrival}: Props): ReactNode {
	const [presenter] = useState(() => new RoomPresenter(arrival));
	const {view, take} = usePresenter(presenter);
	const {pages, around} = view;
	const openSheet = useCallback(
		(id: string) => void presenter.take({kind: 'choose', id}, seenIn(presenter.view())),
		[presenter],
	);
	const page = pages[pages.length - 1];
	const {panel} = page;
	const props = {page, around, take};
	const back = (): void => take({kind: 'back'});
	const {visit, host} = arrival;
	const room = visit.view();
	if (room.viewpoint && pages[0].panel?.kind === 'nested')
		return (
			<HostedGame {...props} visit={visit} view={room} host={host} viewpoint={room.viewpoint} openSheet={openSheet} />
		);
	if (panel?.kind === 'nested' && panel.pages !== 'game') return forms?.(panel.pages, back);
	if (panel?.kind === 'name') return <JoinForm {...props} panel={panel} />;
	if (panel?.kind === 'invitation' && panel.url !== undefined) return <QrPage url={panel.url} onBack={back} />;
	if (panel?.kind === 'chat') return <WaitingRoom {...props} page={pages[pages.length - 2]} typing={page} />;
	return page.shortcuts ? <WaitingRoom {...props} /> : <QuestionForm {...props} />;
}

/** An ssh guest's whole screen. It has no lobby, and so no way to any file. */
export function GuestApp({visit}: {readonly visit: Visit}): ReactNode {
	const {quit} = useTerminal();
	return (
		<PreferencesProvider>
			<RoomScreens visit={visit} route="ssh" leave={quit} />
		</PreferencesProvider>
	);
}
