import {useEffect, useState, type ReactNode} from 'react';
import type {GamePlan, Lobby} from '../../../table/lobby/lobby.ts';
import type {FormPanel} from '../../../view/pages/form-panels.ts';
import type {Page} from '../../../view/pages/page.ts';
import type {StartExits} from '../../../view/start/first-menu.ts';
import type {Forms} from '../../../view/start/forms.ts';
import {startForms} from '../../../view/start/start.ts';
import {useKeys, useTerminal} from '../../device/context.ts';
import {DIM, paragraph} from '../../layout/style/spans.ts';
import {BACK, CHOOSE, type Hint} from '../parts/hints.tsx';
import {choosingHints, usePresenter} from '../parts/page.ts';
import {asideLines} from './aside.ts';
import {ColumnsBody, fillsForm, ListingBody, PlainBody} from './form-bodies.tsx';
import {FormLayout, problemLines, useColumns} from './form-layout.tsx';
import {seatHints, SeatList} from './seat-list.tsx';

function formPanelOf({panel}: Page): FormPanel {
	const isForm =
		panel?.kind === 'form' || panel?.kind === 'seats' || panel?.kind === 'columns' || panel?.kind === 'listing';
	return isForm ? panel : {kind: 'form'};
}

/** The keys that move about the page and fill it in. */
function fillingHints({choices}: Page, panel: FormPanel): Hint[] {
	if (panel.kind === 'seats') return seatHints(panel);
	if (panel.kind === 'columns')
		return [
			['←→', 'column'],
			['↑↓', 'what it holds'],
		];
	const field = panel.kind === 'form' ? panel.field : undefined;
	if (!choices) return field ? [['Type', field.wanted]] : [];
	return [
		CHOOSE,
		...(choices.some(({isAdjustable}) => isAdjustable) ? [['←→', 'change'] as const] : []),
		...(field ? [['0-9', `type ${field.wanted}`] as const] : []),
	];
}

/** Draws whichever form is in view. */
export function FormScreen({forms}: {readonly forms: Forms}): ReactNode {
	const {holdKeys} = useTerminal();
	const {view, take} = usePresenter(forms);
	const {form, aside} = useColumns();
	useEffect(() => {
		const work = forms.prepare();
		if (work) holdKeys(work);
		// oxlint-disable-next-line react/exhaustive-deps -- After the first view, the forms prepare each one themselves.
	}, [forms]);

	const page = view.pages[view.pages.length - 1];
	const {question, choices = [], shortcuts = [], cursor} = page;
	const panel = formPanelOf(page);
	useKeys(({name}) => {
		const keyed = [...choices, ...shortcuts].find(({id, key}) => key === name || (name === 'delete' && id === name));
		// The cursor goes there too, so that any problem shows beside it. A digit also finds the choice of that number.
		const target = choices.find(({id}) => id === keyed?.id || (id === name && /^\d$/.test(name)));
		if (target) take({kind: 'point', id: target.id});
		if (keyed) take({kind: 'choose', id: keyed.id});
	});

	const isFull = panel.kind === 'form' && fillsForm(page, form);
	const about = panel.preview && !isFull ? undefined : choices.find(({id}) => id === cursor)?.about;
	const warning = question?.warning ?? (isFull && panel.preview ? panel.field?.problem : undefined);
	const words =
		warning === undefined
			? [...(question?.facts ?? []), ...(question?.notes ?? []), ...(about ? [about] : [])].flatMap(fact =>
					paragraph(fact, aside.width, DIM),
				)
			: problemLines(warning, aside.width);
	const isWide = panel.kind === 'columns' || panel.kind === 'listing';
	const beside = panel.kind === 'listing' ? [] : asideLines(panel, words, aside);
	const enter: Hint = ['Enter', panel.verb ?? 'confirm'];
	return (
		<FormLayout
			key={view.step}
			title={question?.title ?? ''}
			isWide={isWide}
			aside={isWide ? beside.slice(0, form.y - aside.y - 1) : beside}
			hints={[...fillingHints(page, panel), enter, ...choosingHints(page), ...(view.canGoBack ? [BACK] : [])]}
			onBack={() => take({kind: 'back'})}
		>
			{panel.kind === 'form' && <PlainBody page={page} panel={panel} take={take} />}
			{panel.kind === 'seats' && <SeatList panel={panel} take={take} />}
			{panel.kind === 'columns' && <ColumnsBody page={page} panel={panel} take={take} />}
			{panel.kind === 'listing' && <ListingBody page={page} panel={panel} take={take} />}
		</FormLayout>
	);
}

type Props = Omit<StartExits, 'onQuit'> & {readonly lobby: Lobby; readonly plan: GamePlan};

export function StartScreen({lobby, plan, ...exits}: Props): ReactNode {
	const {quit} = useTerminal();
	const [forms] = useState(() => startForms(lobby, plan, {...exits, onQuit: quit}));
	return <FormScreen forms={forms} />;
}
