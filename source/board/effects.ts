import type {Effect, Outcome} from '../engine/index.ts';
import {quote} from '../text/clean.ts';
import {didYouMean} from '../text/suggest.ts';
import {list} from '../text/words.ts';
import type {Finding, Path} from './problems.ts';
import type {EffectKeys, OutcomeDocument, Target} from './schema.ts';

/** What resolving names needs, and where its complaints go. */
export type Scope = {readonly names: readonly string[]; readonly findings: Finding[]};

const MOVING_KEYS = ['move', 'advance', 'jump', 'roll'] as const;

export function readEffects(keys: EffectKeys, path: Path, scope: Scope): Effect[] {
	const moving = MOVING_KEYS.filter(key => keys[key] !== undefined);
	if (moving.length > 1)
		scope.findings.push({path, message: `found ${list(moving)} together, expected only one of them.`});

	const effects: Effect[] = [];
	if (keys.pay !== undefined) effects.push({kind: 'pay', amount: keys.pay});
	if (keys.collect !== undefined) effects.push({kind: 'collect', amount: keys.collect});
	if (keys.wait !== undefined) effects.push({kind: 'wait', turns: keys.wait});
	if (keys.move !== undefined) effects.push({kind: 'move', steps: keys.move});
	for (const kind of ['advance', 'jump'] as const) {
		const targets = [keys[kind] ?? []].flat().flatMap(target => resolve(target, [...path, kind], scope));
		if (targets.length > 0) effects.push({kind, targets: [...new Set(targets)]});
	}

	if (keys.roll) effects.push({kind: 'roll', outcomes: readOutcomes(keys.roll, [...path, 'roll'], scope)});
	return effects;
}

/** A name stands for every space that has it. */
function resolve(target: Target, path: Path, {names, findings}: Scope): number[] {
	const matches = names.flatMap((name, space) => (name === target || space === target ? [space] : []));
	if (matches.length > 0) return matches;
	const complaint =
		typeof target === 'number'
			? `found ${target}, expected a space from 0 to ${names.length - 1}.`
			: `found ${quote(target)}, expected the name of a space on this board.${didYouMean(target, names)}`;
	findings.push({path, message: `${path.at(-1)}: ${complaint}`});
	return [];
}

function readOutcomes(rows: readonly OutcomeDocument[], path: Path, scope: Scope): Outcome[] {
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
export function writeEffects(effects: readonly Effect[], names: readonly string[]): EffectKeys {
	const isUnique = (space: number): boolean => names.indexOf(names[space]) === names.lastIndexOf(names[space]);
	const write = (effect: Effect): EffectKeys => {
		switch (effect.kind) {
			case 'pay':
			case 'collect':
				return {[effect.kind]: effect.amount};
			case 'wait':
				return {wait: effect.turns};
			case 'move':
				return {move: effect.steps};
			case 'advance':
			case 'jump': {
				const targets = effect.targets.map(space => (isUnique(space) ? names[space] : space));
				return {[effect.kind]: targets.length === 1 ? targets[0] : targets};
			}

			case 'roll':
				return {roll: effect.outcomes.map(row => ({faces: [...row.faces], ...writeEffects(row.effects, names)}))};
		}
	};

	return effects.reduce<EffectKeys>((keys, effect) => ({...keys, ...write(effect)}), {});
}
