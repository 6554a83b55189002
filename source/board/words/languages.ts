import {ENGLISH} from './english.ts';
import {FRENCH} from './french.ts';
import {GERMAN} from './german.ts';
import type {Language} from './language.ts';
import {SPANISH} from './spanish.ts';
import {TURKISH} from './turkish.ts';

/** Where two languages share a word, the earlier one's meaning stands. */
export const LANGUAGES: readonly Language[] = [ENGLISH, FRENCH, GERMAN, SPANISH, TURKISH];
