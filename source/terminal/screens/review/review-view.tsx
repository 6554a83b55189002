import {useMemo, type ReactNode} from 'react';
import {highest} from '../../../base/numbers.ts';
import {presentReview, type ReviewReader} from '../../../view/review/review-page.ts';
import {useKeys, useTerminal} from '../../device/context.ts';
import type {Click} from '../../device/keys.ts';
import {chanceChart, columnOf} from '../../layout/review/chance-chart.ts';
import {arrangeReview, findingLine, keyLines, storyLines, tabSpans, titleLine} from '../../layout/review/review.ts';
import {BOLD, DIM, line, lineWidth, spread} from '../../layout/style/spans.ts';
import {Hints} from '../parts/hint-bar.tsx';
import {BACK, CHOOSE, type Hint} from '../parts/hints.ts';
import {Block, Place, Rows} from '../parts/lines.tsx';
import {MARK_WIDTH, Menu} from '../parts/menu.tsx';
import {useBlocks} from '../parts/use-blocks.ts';
import {useLook} from '../parts/use-look.ts';

export type {Selection} from '../../../view/review/review-page.ts';

export function ReviewView(reader: ReviewReader): ReactNode {
	const {size, quit} = useTerminal();
	const look = useLook();
	const hasBlocks = useBlocks();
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
	const offered = shortcuts.at(0);
	const hints: Array<Hint | false> = [
		chosen !== undefined && CHOOSE,
		chosen?.moment !== undefined && ['Enter', 'replay from there'],
		['←→', 'topic'],
		offered?.id === 'goOn' && ['Space', offered.label],
		offered?.id === 'stop' ? ['Esc', offered.label] : BACK,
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
					<Menu
						key={topic}
						entries={findings.map((finding, row) => ({
							id: `${row}`,
							label: findingLine(finding, history, width - MARK_WIDTH),
							run: () => take({kind: 'choose', id: `${row}`}),
						}))}
						cursor={cursor}
						onMove={id => take({kind: 'point', id})}
						width={width}
						rows={Math.min(findings.length, height - remarks.length)}
					/>
				)}
			</Place>
			<Block at={regions.story} lines={storyLines(chosen, regions.story)} />
			<Hints at={regions.hints} hints={hints.filter(hint => hint !== false)} />
		</>
	);
}
