import {clean, quote} from '../text/clean.ts';
import type {ProgramProcess} from './program-process.ts';

const LONGEST = 160;

/** A stack trace ends with its error in Python, but Node and Java put that before the frames. */
function tellingLine(stderr: string): string | undefined {
	const lines = stderr.split('\n').map(clean).filter(Boolean);
	const isTrace = lines.some(line => line.startsWith('at '));
	return (isTrace ? lines.findLast(line => /^(?!at ).*(error|exception)/i.test(line)) : undefined) ?? lines.at(-1);
}

/** What a program last wrote, in sentences that are safe to show. */
export function lastWords({lastAnswer, stderr}: Pick<ProgramProcess, 'lastAnswer' | 'stderr'>): string {
	const complaint = tellingLine(stderr);
	const answer = lastAnswer === undefined ? 'It wrote no command.' : `It last wrote ${quote(clean(lastAnswer))}.`;
	if (complaint === undefined) return answer;
	return `${answer} On stderr: "${complaint.length > LONGEST ? `${clean(complaint.slice(0, LONGEST))}…` : complaint}".`;
}
