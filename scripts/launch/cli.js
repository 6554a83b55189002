#!/usr/bin/env node
// Built as the command itself. It only starts the bundle beside it.
import {runBundle} from './code-cache.js';

runBundle(__dirname);
