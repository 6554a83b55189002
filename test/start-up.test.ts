import fs from 'node:fs';
import {expect, test} from 'vitest';

test('the full screen starts from no more than twelve files', () => {
	const opened = new Set(fs.readdirSync('dist').filter(file => /^(cli|(play|full-screen)-\w{8})\.js$/.test(file)));
	expect(opened.size).toBe(3);
	for (const file of opened) {
		const imports = fs.readFileSync(`dist/${file}`, 'utf8').matchAll(/(?:from|import)"\.\/([^"]+)"/g);
		for (const [, chunk] of imports) opened.add(chunk);
	}

	expect(opened.size).toBeGreaterThan(3);
	expect(opened.size).toBeLessThanOrEqual(12);
});
