#!/usr/bin/env node
// Built as the command itself. It only checks the Node and starts the bundle beside it.
import './check-node.cjs';
import {runBundle} from './code-cache.js';

runBundle(__dirname);
