import type {ReactNode} from 'react';
import type {Question} from '../../view/pages/page.ts';
import {Icon} from '../parts/icons.tsx';
import {classes} from '../parts/styling.ts';
import {Choices, SettlingButton} from './buttons.tsx';
import {AmountField} from './fields.tsx';
import {Sentence} from './marks.tsx';
import {entriesOf, useTable} from './table.ts';

/** The letters of a prompt's answers that one row holds. */
const MOST_IN_A_ROW = 40;

export function QuestionView({
	question: {title, facts, notes = [], warning},
}: {
	readonly question: Question;
}): ReactNode {
	return (
		<>
			<h2>{title}</h2>
			{facts.length > 0 && <p className="facts">{facts.join(facts.some(fact => fact.endsWith('.')) ? ' ' : ' · ')}</p>}
			{notes.map(note => (
				<p key={note} className="facts">
					{note}
				</p>
			))}
			{warning && <p className="warning">{warning}</p>}
		</>
	);
}

/** As many whole sentences as there is room for, with the newest lowest. The page reads the log aloud from another place. */
function Latest(): ReactNode {
	const log = useTable().picture.game?.log ?? {};
	return (
		<div className="latest" aria-hidden="true">
			{entriesOf(log)
				.toReversed()
				.map(([key, told]) => (
					<Sentence key={key} told={told} />
				))}
		</div>
	);
}

/** The question and its answers, under the thumb. `extra` is a choice of the page's own. */
export function Dock({extra}: {readonly extra?: ReactNode}): ReactNode {
	const {picture, take} = useTable();
	const {dialog, game, aside} = picture;
	const {question, buttons, back, panel, isPrompt, screen, page} = dialog;
	const isFull = panel !== undefined && panel.kind !== 'amount';
	// A panel with a title has asked the question already.
	const asked =
		question && isFull && 'title' in panel && panel.title === question.title ? {...question, title: ''} : question;
	const [minor, major] = [buttons.filter(({isMinor}) => isMinor), buttons.filter(({isMinor}) => !isMinor)];
	const letters = major.map(({label}) => label).join('').length;
	const sharesRow = back !== undefined && minor.length === 0;
	const isList =
		(major.length > 2 && (sharesRow || letters > MOST_IN_A_ROW)) ||
		major.some(({about, space}) => about && space !== undefined);
	const way = back && (
		<SettlingButton key={`${screen} ${page} ${major.length}`} className="back" onPress={() => take({kind: 'back'})}>
			<Icon name="back" />
			{back}
		</SettlingButton>
	);
	return (
		<section className={classes('dock', isFull && 'under-panel', !isPrompt && 'dialog')} aria-label="Your choices">
			<div className="tray" tabIndex={-1}>
				{game && <Latest />}
				<div className="question" aria-live="polite">
					{aside && game && <p className="notice">{aside}</p>}
					{game?.notice && <p className={game.notice.isWarning ? 'warning' : 'notice'}>{game.notice.text}</p>}
					{asked && panel?.kind !== 'chart' && <QuestionView question={asked} />}
					{panel?.kind === 'amount' && panel.problem && <p className="warning">{panel.problem}</p>}
				</div>
				{panel?.kind === 'amount' && (
					<AmountField key={page} amount={panel.amount} onEnter={() => take({kind: 'choose', id: 'confirm'})} />
				)}
				{minor.length > 0 && (
					<div className="answers others">
						{way}
						<Choices className="choices minor" choices={minor} />
					</div>
				)}
				{isList && <Choices className="choices list" choices={major} />}
				{(!isList || sharesRow || extra) && (
					<div className="answers">
						{sharesRow && way}
						{extra}
						{!isList && <Choices className="choices" choices={major} />}
					</div>
				)}
			</div>
		</section>
	);
}
