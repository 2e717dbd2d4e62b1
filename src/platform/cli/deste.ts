#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { bundleFile, runBundle } from './gameBundle';

const argv = process.argv.slice(2);
const firstOption = argv.findIndex((word) => !/^[a-z]+$/.test(word));
const words = firstOption < 0 ? argv : argv.slice(0, firstOption);
const bundle = bundleFile(__dirname, words);
const mayHaveBundle = words.length > 0 || /^(--lang|--ascii|$)/.test(argv[0] ?? '');

// A game or the menu must start at once, so nothing else is loaded for it.
if (mayHaveBundle && existsSync(bundle)) runBundle(bundle);
else (require('./main') as typeof import('./main')).start();
