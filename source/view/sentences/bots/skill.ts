import type {Report} from '../../../analysis/review/mistakes.ts';
import {count} from '../../../base/words.ts';
import type {GameRecord} from '../../../table/match/record.ts';
import {nameOf} from '../table.ts';

export const SKILL_MEANING =
	'Skill leaves out the dice. Choosing as well as the expert scores 100, and doing nothing scores 0.';

/** The word for a skill of at least so much. */
const GRADES = [
	[90, 'excellent'],
	[75, 'very good'],
	[60, 'good'],
	[45, 'fair'],
	[25, 'weak'],
] as const;

export function gradeOf(skill: number): string {
	return GRADES.find(([least]) => skill >= least)?.[1] ?? 'poor';
}

/** "72 out of 100, good". */
export function writeSkill({skill}: Report): string {
	return skill === undefined ? 'too little to judge' : `${skill} out of 100, ${gradeOf(skill)}`;
}

/** "Ann's skill: 72/100, good", for where there is little room. */
export function summarizeSkill(game: GameRecord, {player, skill}: Report): string | undefined {
	return skill === undefined ? undefined : `${nameOf(game, player)}'s skill: ${skill}/100, ${gradeOf(skill)}`;
}

export function describeSkill(game: GameRecord, report: Report): string {
	const {player, decisions} = report;
	return `${nameOf(game, player)}'s skill: ${writeSkill(report)}, over ${count(decisions, 'decision')}.`;
}
