// Photographs five sheets of the example edition, as the built command prints it.
import {execFileSync} from 'node:child_process';
import process from 'node:process';
import {launchChromium} from '../lib/chromium.ts';
import {saveCollage} from './webp.ts';

const SHEETS = ['Poster', 'Deeds', 'Cards', 'Tokens and buildings', 'Money: 100 hugs'];
const styles = `
	body {display: grid; grid-template: 400px 400px / repeat(3, auto); gap: 12px; width: max-content; margin: 0; padding: 4px}
	img {height: 400px; box-shadow: 0 0 0 1px #aab0b8}
	img:first-of-type {grid-row: span 2; height: 812px}`;

const command = ['dist/cli.js', 'print', 'boards/examples/family.yaml'];
const html = execFileSync(process.execPath, command, {encoding: 'utf8', maxBuffer: Infinity});
const browser = await launchChromium();
const page = await browser.newPage({deviceScaleFactor: 2});
await page.setContent(html);
const photographs: Buffer[] = [];
for (const name of SHEETS) photographs.push(await page.getByLabel(name, {exact: true}).first().screenshot());
await saveCollage(browser, 'docs/printed.webp', {styles, photographs, sharpness: 1.4});
await browser.close();
