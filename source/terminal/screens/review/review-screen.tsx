import {useMemo, useState, type ReactNode} from 'react';
import {highest} from '../../../base/numbers.ts';
import type {OpenGame} from '../../../table/lobby/lobby.ts';
import type {Speed} from '../../../table/match/pace.ts';
import type {RetryPoint} from '../../../table/match/retry.ts';
import {RETRY_KEY} from '../../../view/game/pages/replay.ts';
import {ReviewPresenter, type ReviewView} from '../../../view/review/presenter.ts';
import type {ReviewReader} from '../../../view/review/review-page.ts';
import {useKeys, useTerminal} from '../../device/context.ts';
import type {Click} from '../../device/keys.ts';
import {chanceChart, columnOf} from '../../layout/review/chance-chart.ts';
import {arrangeReview, findingLine, keyLines, storyLines, tabSpans, titleLine} from '../../layout/review/review.ts';
import {BOLD, DIM, line, lineWidth, spread} from '../../layout/style/spans.ts';
import {GameScreen} from '../game/game-screen.tsx';
import {BACK, CHOOSE, Hints, type Hint} from '../parts/hints.tsx';
import {Block, Place, Rows, useLook} from '../parts/lines.tsx';
import {MARK_WIDTH, Menu} from '../parts/menu.tsx';
import {menuOf, usePresenter, type Presented} from '../parts/page.ts';

function ReviewPage({view: {page}, take}: Presented<ReviewView>): ReactNode {
	const {size, quit, canShow} = useTerminal();
	const look = useLook();
	const hasBlocks = canShow('▃');
	const {question, cursor = '', shortcuts = [], panel} = page;
	const {title = '', facts = [], notes = []} = question ?? {};
	const {history, findings, topic} = panel;
	const remarked = facts.length;
	const regions = useMemo(() => arrangeReview(size, findings, remarked), [size, findings, remarked]);
	const chosen = findings.at(Number(cursor));
	const chart = useMemo(() => {
		const marks = {moments: findings.flatMap(({moment}) => moment ?? []), chosen: chosen?.moment};
		return regions.chart.height === 0 ? [] : chanceChart(history, marks, regions.chart, {...look, hasBlocks});
	}, [history, findings, chosen, regions, look, hasBlocks]);

	const tabs = tabSpans(panel);
	const turnTo = (value: number): void => take({kind: 'set', id: 'topic', value});
	useKeys(({name}) => {
		if (name === 'left') turnTo((topic + tabs.length - 1) % tabs.length);
		else if (name === 'right' || name === 'tab') turnTo((topic + 1) % tabs.length);
		else if (name === ' ') take({kind: 'choose', id: 'goOn'});
		else if (name === RETRY_KEY) take({kind: 'choose', id: 'retry'});
		else if (name === 'escape') take({kind: 'back'});
		else if (name === 'q') quit();
	});

	const pickNearest = ({column}: Click): void => {
		const nearest = highest(findings, ({moment}) =>
			moment ? -Math.abs(columnOf(moment, regions.chart.width) - column) : -Infinity,
		);
		if (nearest) take({kind: 'point', id: `${findings.indexOf(nearest)}`});
	};

	const {width, height} = regions.list;
	const remarks = [...facts.map(fact => line(`  ${fact}`, BOLD)), ...notes.map(note => line(`  ${note}`, DIM))];
	const menu = menuOf(page, take, (_, row) => ({label: findingLine(findings[row], history, width - MARK_WIDTH)}));
	const [goOn, stop, retry] = ['goOn', 'stop', 'retry'].map(id => shortcuts.find(shortcut => shortcut.id === id));
	const hints: Array<Hint | undefined> = [
		chosen && CHOOSE,
		chosen?.moment && ['Enter', 'replay'],
		retry && [RETRY_KEY, retry.label],
		['←→', 'topic'],
		goOn && ['Space', goOn.label],
		stop ? ['Esc', stop.label] : BACK,
		['q', 'quit'],
	];
	return (
		<>
			<Block at={regions.title} lines={[titleLine(title, panel, width)]} />
			<Block at={regions.chart} lines={chart} onClick={pickNearest} />
			<Block at={regions.key} lines={keyLines(panel).slice(0, regions.key.height)} />
			<Block
				at={regions.tabs}
				lines={[spread(tabs, line(panel.measure, DIM), width)]}
				onClick={({column}) => turnTo(tabs.findIndex((_, at) => column < lineWidth(tabs.slice(0, at + 1))))}
			/>
			<Place at={regions.list}>
				<Rows lines={remarks} width={width} />
				{findings.length > 0 && (
					<Menu key={topic} {...menu} width={width} rows={Math.min(findings.length, height - remarks.length)} />
				)}
			</Place>
			<Block at={regions.story} lines={storyLines(chosen, regions.story)} />
			<Hints at={regions.hints} hints={hints.filter(hint => hint !== undefined)} />
		</>
	);
}

export type ReviewProps = {
	readonly game: OpenGame;
	/** Without it there is nowhere to go back to, and leaving quits. */
	readonly onBack: (() => void) | undefined;
	readonly onSpeed: (speed: Speed) => void;
	readonly onRetry?: ReviewReader['onRetry'];
};

/** The review of a game, or the replay of one of its moments, which leads back to the same place in the review. */
export function ReviewScreen({game, onBack, onSpeed, onRetry}: ReviewProps): ReactNode {
	const {quit, holdKeys} = useTerminal();
	// A failure is handed on, for the host to report as it does any crash.
	const [presenter] = useState(
		() => new ReviewPresenter(game.viewpoint, {onBack: onBack ?? quit, onRetry, onFailure: holdKeys}),
	);
	const presented = usePresenter(presenter);
	const {replay} = presented.view;
	if (!replay) return <ReviewPage {...presented} />;
	const retry = onRetry && ((point: RetryPoint) => onRetry({...point, chooser: replay.chooser}, []));
	return <GameScreen game={replay} onLeave={presenter.closeReplay} onSpeed={onSpeed} onRetry={retry} />;
}
