import {quote} from '../base/clean.ts';
import {list} from '../base/words.ts';
import type {Deck, Effect, RollRow} from '../game/engine/index.ts';
import {suggestionFor, type Finding, type Path} from './problems.ts';
import type {EffectKeys, OutcomeDocument, Target} from './schema.ts';

/** What resolving names needs, and where its findings go. A card has no decks, since it cannot draw another. */
export type Scope = {
	readonly names: readonly string[];
	readonly ids: ReadonlyArray<string | undefined>;
	readonly decks: readonly string[] | undefined;
	readonly hasJail: boolean;
	readonly findings: Finding[];
};

const MOVING_KEYS = ['move', 'advance', 'jump', 'goToJail', 'roll', 'draw'] as const;

export function readEffects(keys: EffectKeys, path: Path, scope: Scope): Effect[] {
	const moving = MOVING_KEYS.filter(key => keys[key] !== undefined && keys[key] !== false);
	if (moving.length > 1)
		scope.findings.push({path, message: `found ${list(moving)} together, expected only one of them.`});

	const effects: Effect[] = [];
	for (const kind of ['pay', 'collect', 'payEach', 'collectEach'] as const) {
		const amount = keys[kind];
		if (amount !== undefined) effects.push({kind, amount});
	}

	if (keys.repairs) effects.push({kind: 'repairs', house: keys.repairs.house, hotel: keys.repairs.hotel});
	if (keys.jackpot) effects.push({kind: 'jackpot'});
	if (keys.freeHouse) effects.push({kind: 'freeHouse'});
	if (keys.wait !== undefined) effects.push({kind: 'wait', turns: keys.wait});
	return [...effects, ...readMovement(keys, path, scope)];
}

function readMovement(keys: EffectKeys, path: Path, scope: Scope): Effect[] {
	const addProblem = (key: string, message: string): [] => {
		scope.findings.push({path: [...path, key], message: `${key}: ${message}`});
		return [];
	};

	const surcharges = (['rent', 'dice'] as const).flatMap(of =>
		keys[`${of}Times`] === undefined ? [] : [{of, times: keys[`${of}Times`] ?? 1}],
	);
	if (surcharges.length > (keys.advance === undefined ? 0 : 1))
		addProblem(`${surcharges[0].of}Times`, 'expected one multiple at most, and only with advance.');

	const effects: Effect[] = keys.move === undefined ? [] : [{kind: 'move', steps: keys.move}];
	for (const kind of ['advance', 'jump'] as const) {
		const written = [...new Set([keys[kind] ?? []].flat())];
		const targets = [...new Set(written.flatMap(target => resolve(target, [...path, kind], scope)))];
		if (targets.length > 0)
			effects.push(
				kind === 'advance' && surcharges.length > 0 ? {kind, targets, surcharge: surcharges[0]} : {kind, targets},
			);
	}

	if (keys.goToJail)
		effects.push(
			...(scope.hasJail
				? [{kind: 'goToJail'} as const]
				: addProblem('goToJail', 'found no jail, expected a space with jail: true.')),
		);
	if (keys.roll) effects.push({kind: 'roll', outcomes: readOutcomes(keys.roll, [...path, 'roll'], scope)});
	if (keys.draw === undefined) return effects;
	if (!scope.decks) return addProblem('draw', 'found it on a card, expected it only on a space.');
	const deck = scope.decks.indexOf(keys.draw);
	return deck === -1
		? addProblem(
				'draw',
				`found ${quote(keys.draw)}, expected the name of a deck.${suggestionFor(keys.draw, scope.decks, scope.findings)}`,
			)
		: [...effects, {kind: 'draw', deck}];
}

function placesOf(label: string, labels: ReadonlyArray<string | undefined>): number[] {
	const places: number[] = [];
	for (let at = labels.indexOf(label); at !== -1; at = labels.indexOf(label, at + 1)) places.push(at);
	return places;
}

/** An id comes before a name. Either stands for every space that has it. */
function resolve(target: Target, path: Path, {names, ids, findings}: Scope): number[] {
	const labels = typeof target === 'string' && ids.includes(target) ? ids : names;
	const matches = typeof target === 'string' ? placesOf(target, labels) : target < names.length ? [target] : [];
	if (matches.length > 0) return matches;
	const problem =
		typeof target === 'number'
			? `found ${target}, expected a space from 0 to ${names.length - 1}.`
			: `found ${quote(target)}, expected the name of a space on this board.${suggestionFor(target, names, findings)}`;
	findings.push({path, message: `${path.at(-1)}: ${problem}`});
	return [];
}

function readOutcomes(rows: readonly OutcomeDocument[], path: Path, scope: Scope): RollRow[] {
	const seen = new Set<number>();
	return rows.map((row, index) => {
		for (const face of row.faces) {
			const message = `faces: found ${face} a second time, expected each face once at most.`;
			if (seen.has(face)) scope.findings.push({path: [...path, index, 'faces'], message});
			seen.add(face);
		}

		return {faces: row.faces, effects: readEffects(row, [...path, index], scope)};
	});
}

/** The reverse of `readEffects`. A target is written by name unless that would take in other spaces too. */
export function writeEffects(effects: readonly Effect[], names: readonly string[], decks: readonly Deck[]): EffectKeys {
	const isUnique = (space: number): boolean => names.indexOf(names[space]) === names.lastIndexOf(names[space]);
	const write = (effect: Effect): EffectKeys => {
		switch (effect.kind) {
			case 'pay':
			case 'collect':
			case 'payEach':
			case 'collectEach':
				return {[effect.kind]: effect.amount};
			case 'repairs':
				return {repairs: {house: effect.house, hotel: effect.hotel}};
			case 'jackpot':
			case 'freeHouse':
			case 'goToJail':
				return {[effect.kind]: true};
			case 'draw':
				return {draw: decks[effect.deck].name};
			case 'wait':
				return {wait: effect.turns};
			case 'move':
				return {move: effect.steps};
			case 'advance':
			case 'jump': {
				const targets = effect.targets.map(space => (isUnique(space) ? names[space] : space));
				const surcharge = effect.kind === 'advance' ? effect.surcharge : undefined;
				return {
					[effect.kind]: targets.length === 1 ? targets[0] : targets,
					...(surcharge && {[`${surcharge.of}Times`]: surcharge.times}),
				};
			}

			case 'roll':
				return {
					roll: effect.outcomes.map(row => ({faces: [...row.faces], ...writeEffects(row.effects, names, decks)})),
				};
		}
	};

	return effects.reduce<EffectKeys>((keys, effect) => ({...keys, ...write(effect)}), {});
}
