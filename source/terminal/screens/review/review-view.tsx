import {useMemo, type ReactNode} from 'react';
import type {Review} from '../../../analysis/review/reviewer.ts';
import {highest} from '../../../base/numbers.ts';
import type {GameRecord} from '../../../table/match/record.ts';
import {useKeys, useTerminal} from '../../device/context.ts';
import type {Click} from '../../device/keys.ts';
import {chanceChart, columnOf} from '../../layout/review/chance-chart.ts';
import {arrangeReview, keyLines, storyLines, tabSpans, titleLine} from '../../layout/review/review.ts';
import {topicsOf, type Entry} from '../../layout/review/topics.ts';
import {BOLD, DIM, line, lineWidth, spread} from '../../layout/style/spans.ts';
import {Hints} from '../parts/hint-bar.tsx';
import {BACK, CHOOSE, type Hint} from '../parts/hints.ts';
import {Block, Place, Rows} from '../parts/lines.tsx';
import {MARK_WIDTH, Menu} from '../parts/menu.tsx';
import {useBlocks} from '../parts/use-blocks.ts';
import {useLook} from '../parts/use-look.ts';

export type Selection = {readonly topic: number; readonly row: number};

type Props = {
	readonly game: GameRecord;
	readonly review: Review;
	readonly selection: Selection;
	readonly onSelect: (selection: Selection) => void;
	readonly isStopped: boolean;
	readonly onStop: (isStopped: boolean) => void;
	readonly onOpen: (entry: Entry) => void;
	readonly onBack: () => void;
};

function hintsFor(entry: Entry | undefined, isWorking: boolean, mayGoOn: boolean): Hint[] {
	const hints: Array<Hint | false> = [
		entry !== undefined && CHOOSE,
		entry?.moment !== undefined && ['Enter', 'replay from there'],
		['←→', 'topic'],
		mayGoOn && ['Space', 'go on'],
		isWorking ? ['Esc', 'stop'] : BACK,
		['q', 'quit'],
	];
	return hints.filter(hint => hint !== false);
}

export function ReviewView({game, review, selection, onSelect, isStopped, onStop, onOpen, onBack}: Props): ReactNode {
	const {size, quit} = useTerminal();
	const look = useLook();
	const hasBlocks = useBlocks();
	// Most changes are of the progress alone, and drawing the rest again would hold up the work.
	const {rounds, final, turningPoints, reports, fortunes} = review;
	const topics = useMemo(
		() => topicsOf(game, {rounds, turningPoints, reports, fortunes}),
		[game, rounds, turningPoints, reports, fortunes],
	);
	const topic = topics[selection.topic];
	const regions = useMemo(() => arrangeReview(size, topic), [size, topic]);
	const entries = topic.entries ?? [];
	const chosen = entries.at(selection.row);
	const isWorking = review.progress < 1 && !isStopped;
	const chart = useMemo(() => {
		const marks = {cursors: topic.entries?.flatMap(({moment}) => moment?.cursor ?? []) ?? [], chosen: chosen?.moment};
		if (regions.chart.height === 0) return [];
		return chanceChart(game, {rounds, final}, marks, regions.chart, {...look, hasBlocks});
	}, [game, rounds, final, topic, chosen, regions, look, hasBlocks]);

	const turn = (by: number): void => onSelect({topic: (selection.topic + by + topics.length) % topics.length, row: 0});
	useKeys(({name}) => {
		if (name === 'left') turn(-1);
		else if (name === 'right' || name === 'tab') turn(1);
		else if (name === ' ') onStop(false);
		else if (name === 'escape' && isWorking) onStop(true);
		else if (name === 'escape') onBack();
		else if (name === 'q') quit();
	});

	const tabs = tabSpans(topics, selection.topic);
	const pickTab = ({column}: Click): void => {
		const index = tabs.findIndex((_, at) => column < lineWidth(tabs.slice(0, at + 1)));
		if (index !== -1) onSelect({topic: index, row: 0});
	};

	const pickNearest = ({column}: Click): void => {
		const nearest = highest(entries, ({moment}) =>
			moment ? -Math.abs(columnOf(game, review, moment.cursor, regions.chart.width) - column) : -Infinity,
		);
		if (nearest) onSelect({...selection, row: entries.indexOf(nearest)});
	};

	const {width, height} = regions.list;
	const waiting = line(isStopped ? '  Stopped before this. Space goes on.' : '  Working it out…', DIM);
	const remarks = topic.entries ? (topic.remark === undefined ? [] : [line(`  ${topic.remark}`, BOLD)]) : [waiting];
	return (
		<>
			<Block at={regions.title} lines={[titleLine(game, review, isStopped, width)]} />
			<Block at={regions.chart} lines={chart} onClick={pickNearest} />
			<Block at={regions.key} lines={keyLines(game, review, chosen?.moment?.round).slice(0, regions.key.height)} />
			<Block
				at={regions.tabs}
				lines={[spread(tabs, line(entries.some(({moment}) => moment) ? topic.measure : '', DIM), width)]}
				onClick={pickTab}
			/>
			<Place at={regions.list}>
				<Rows lines={remarks} width={width} />
				{entries.length > 0 && (
					<Menu
						key={topic.title}
						entries={entries.map((entry, row) => ({
							id: `${row}`,
							label: spread(entry.label, entry.figure, width - MARK_WIDTH),
							run: () => onOpen(entry),
						}))}
						cursor={`${selection.row}`}
						onMove={id => onSelect({...selection, row: Number(id)})}
						width={width}
						rows={Math.min(entries.length, height - remarks.length)}
					/>
				)}
			</Place>
			<Block at={regions.story} lines={storyLines(chosen, regions.story)} />
			<Hints at={regions.hints} hints={hintsFor(chosen, isWorking, isStopped && review.progress < 1)} />
		</>
	);
}
