import {useEffect, useMemo, useState, type ReactNode} from 'react';
import {Reviewer, type Review} from '../../../analysis/review/reviewer.ts';
import {highest} from '../../../base/numbers.ts';
import type {OpenGame} from '../../../table/lobby/lobby.ts';
import type {Speed} from '../../../table/match/pace.ts';
import type {RetryPoint} from '../../../table/match/retry.ts';
import type {Viewpoint} from '../../../table/match/viewpoint.ts';
import {RETRY_KEY} from '../../../view/game/pages/replay.ts';
import type {ReviewFinding} from '../../../view/pages/review-panels.ts';
import {presentReview, type ReviewReader, type Selection} from '../../../view/review/review-page.ts';
import {useKeys, useTerminal} from '../../device/context.ts';
import type {Click} from '../../device/keys.ts';
import {chanceChart, columnOf} from '../../layout/review/chance-chart.ts';
import {arrangeReview, findingLine, keyLines, storyLines, tabSpans, titleLine} from '../../layout/review/review.ts';
import {BOLD, DIM, line, lineWidth, spread} from '../../layout/style/spans.ts';
import {GameScreen} from '../game/game-screen.tsx';
import {BACK, CHOOSE, Hints, type Hint} from '../parts/hints.tsx';
import {Block, Place, Rows, useLook} from '../parts/lines.tsx';
import {MARK_WIDTH, Menu} from '../parts/menu.tsx';
import {menuOf} from '../parts/page.ts';

/** The review as far as it has got, which goes on being worked out until it is stopped. */
function useReview(reviewer: Reviewer, isStopped: boolean): Review {
	const {holdKeys} = useTerminal();
	const [review, setReview] = useState(reviewer.review);
	useEffect(() => {
		if (isStopped) return undefined;
		const stop = new AbortController();
		const follow = (): void => setReview(reviewer.review);
		const work = reviewer.run(stop.signal, follow).then(follow);
		// Only a failure is handed on, for the host to report as it does any crash.
		work.catch(() => holdKeys(work));
		return () => stop.abort();
	}, [reviewer, isStopped, holdKeys]);
	return review;
}

function ReviewView(reader: ReviewReader): ReactNode {
	const {size, quit, canShow} = useTerminal();
	const look = useLook();
	const hasBlocks = canShow('▃');
	const {page, take} = useMemo(() => presentReview(reader), [reader]);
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

function replayAt(viewpoint: Viewpoint, cursor: number): Viewpoint {
	const replay = viewpoint.replay();
	replay.send(replay.steps[0], {kind: 'seek', cursor});
	return replay;
}

/** The review of a game, or the replay of one of its moments, which leads back to the same place in the review. */
export function ReviewScreen({game, onBack, onSpeed, onRetry}: ReviewProps): ReactNode {
	const {quit} = useTerminal();
	// A copy keeps the moments in place, even if the host undoes the game under a guest who is reading.
	const [copy] = useState(() => replayAt(game.viewpoint, game.viewpoint.cursor));
	const reviewer = Reviewer.of(copy);
	const [isStopped, setIsStopped] = useState(false);
	const review = useReview(reviewer, isStopped);
	const [selection, setSelection] = useState<Selection>({topic: 0, row: 0});
	const [replay, setReplay] = useState<OpenGame & {readonly chooser?: number}>();
	const open = ({moment, story}: ReviewFinding): void =>
		setReplay(moment && {viewpoint: replayAt(copy, moment.cursor), notes: story, chooser: moment.chooser});
	if (replay) {
		const retry = onRetry && ((point: RetryPoint) => onRetry({...point, chooser: replay.chooser}, []));
		return <GameScreen game={replay} onLeave={() => setReplay(undefined)} onSpeed={onSpeed} onRetry={retry} />;
	}

	return (
		<ReviewView
			game={reviewer.game}
			review={review}
			selection={selection}
			onSelect={setSelection}
			isStopped={isStopped}
			onStop={setIsStopped}
			onOpen={open}
			onRetry={onRetry}
			onBack={onBack ?? quit}
		/>
	);
}
