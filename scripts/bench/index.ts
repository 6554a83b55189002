// Prints the tables of docs/benchmarks.md. Name some sections to run only those.
import os from 'node:os';
import process from 'node:process';
import {attacks, challengers, tricks} from './attacks.ts';
import {endurance} from './endurance.ts';
import {chances, expert} from './expert.ts';
import {feel} from './feel.ts';
import {boards, limits, saves} from './files.ts';
import {growth} from './growth.ts';
import {hosting} from './hosting.ts';
import {judgement} from './judgement.ts';
import {ladder, styles} from './ladder.ts';
import {lengths} from './lengths.ts';
import type {Row} from './measure.ts';
import {offers} from './offers.ts';
import {pace} from './pace.ts';
import {page} from './page.ts';
import {release} from './release.ts';
import {review} from './review.ts';
import {speed} from './speed.ts';
import {strength} from './strength.ts';

const SECTIONS = new Map(
	Object.entries<() => Row[] | Promise<Row[]>>({
		feel,
		release,
		pace,
		endurance,
		hosting,
		page,
		saves,
		boards,
		limits,
		speed,
		growth,
		strength,
		expert,
		attacks,
		tricks,
		challengers,
		chances,
		ladder,
		styles,
		offers,
		review,
		judgement,
		lengths,
	}),
);

const names = process.argv.length > 2 ? process.argv.slice(2) : [...SECTIONS.keys()];
console.log(`${os.availableParallelism()} cores of ${os.cpus()[0].model}, ${os.type()}, Node ${process.versions.node}`);
for (const name of names) {
	const section = SECTIONS.get(name);
	if (!section) throw new Error(`There is no section ${name}. The sections are ${[...SECTIONS.keys()].join(', ')}.`);
	const rows = (await section()).map(
		([what, figure, must = '', aim = '']) => `| ${what} | ${figure} | ${must} | ${aim} |`,
	);
	console.log(['', `## ${name}`, '', '| Measure | Result | Must | Aim |', '|---|---|---|---|', ...rows].join('\n'));
}
