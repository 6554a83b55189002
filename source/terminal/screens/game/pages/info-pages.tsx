import {money} from '../../../../base/money.ts';
import {BANK, deedAt, NOBODY, sellsBuildings} from '../../../../game/engine/index.ts';
import {statementFor} from '../../../../view/sentences/accounts.ts';
import {nameOf} from '../../../../view/sentences/table.ts';
import {accountLines, propertyTable} from '../../../layout/accounts.ts';
import {propertyLabel} from '../../../layout/holdings.ts';
import {endOfLog} from '../../../layout/log.ts';
import {ownerMark} from '../../../layout/marks.ts';
import {ownershipLines} from '../../../layout/ownership.ts';
import {DIM, line, type Line} from '../../../layout/style/spans.ts';
import {Dialog} from '../../parts/dialog.tsx';
import {BACK, CHOOSE, type Hint} from '../../parts/hints.ts';
import {sentencesOf} from '../log.ts';
import {withKeyShown, type Choice, type Controls, type Page, type PageMaker} from '../page.ts';

// The pages that only show something.

export const SCROLL: Hint = ['↑↓', 'scroll'];

/** A sheet about one player. The arrows turn to the other players' sheets. */
function playerPage(
	noun: string,
	widest: number,
	content: (controls: Controls, player: number, width: number) => Line[],
): (player: number) => PageMaker {
	const pageFor =
		(player: number): PageMaker =>
		controls => {
			const {scene, layout, show, back} = controls;
			const turn = (by: number) => (): void => {
				back();
				show(pageFor(((player - 1 + by + scene.seats.length) % scene.seats.length) + 1));
			};

			const title = `${nameOf(scene, player)}'s ${noun}`;
			return {
				overlay: (
					<Dialog
						key={title}
						title={title}
						within={layout.main}
						widest={widest}
						source={scene.state}
						content={width => content(controls, player, width)}
					/>
				),
				keys: {left: turn(-1), right: turn(1), enter: back},
				hints: [['←→', 'other players'], SCROLL, BACK],
			};
		};

	return pageFor;
}

export const accountPage = playerPage('account', 35, ({scene}, player, width) =>
	accountLines(statementFor(scene, player), width),
);

const propertiesPage = playerPage('properties', 62, ({scene}, player, width) => propertyTable(scene, player, width));

export function deedsPage({scene, layout, back}: Controls): Page {
	const {board, state} = scene;
	const choices = state.owner.flatMap((owner, space): Choice[] => {
		if (owner === NOBODY) return [];
		const detail = money(board, deedAt(board, space).price);
		const mark = owner === BANK ? [] : [{text: ' '}, ownerMark(scene, owner)];
		const label = [...propertyLabel(scene, space, layout.panel.width - detail.length - 6), ...mark];
		return [{id: `${space}`, label, detail, space, run: back}];
	});
	return {
		question: {title: 'Property deeds', facts: []},
		choices: choices.length > 0 ? choices : [{id: 'back', label: 'Back', run: back}],
		usual: choices.find(({space = 0}) => space >= state.position[scene.you ?? state.prompt.player])?.id,
		hints: [CHOOSE, BACK],
	};
}

export function logPage({scene, layout, back}: Controls): Page {
	const content = (width: number): Line[] => {
		const {lines} = endOfLog(sentencesOf(scene), width, Infinity, Infinity);
		return lines.length > 0 ? lines : [line('Nothing has happened yet.', DIM)];
	};

	return {
		overlay: <Dialog title="Log" within={layout.main} widest={80} content={content} startsAtEnd />,
		keys: {enter: back, l: back},
		hints: [SCROLL, ['PgUp PgDn', 'page'], ['Home End', 'either end'], BACK],
	};
}

function ownershipPage({scene, layout, back}: Controls): Page {
	const content = (width: number): Line[] => ownershipLines(scene, width);
	const within = {...layout.whole, height: layout.whole.height - 1};
	return {
		overlay: (
			<Dialog title="Who owns what, and its rent" within={within} widest={110} source={scene.state} content={content} />
		),
		overlaySize: 'large',
		keys: {enter: back, w: back},
		hints: [SCROLL, BACK],
	};
}

export function ownersChoice({show}: Controls): Choice {
	return {id: 'owners', key: 'w', label: 'Who owns what', run: () => show(ownershipPage)};
}

/** The list that helps with a decision. Where an estate lists a player's own deeds, it is everyone's. */
export function holdingsChoice(controls: Controls, player: number): Choice {
	return sellsBuildings(controls.scene.board.rules)
		? withKeyShown(ownersChoice(controls))
		: {id: 'properties', label: 'My properties', run: () => controls.show(propertiesPage(player))};
}
