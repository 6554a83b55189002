import fc from 'fast-check';

// The same cases on every run. Set SEED to try others.
fc.configureGlobal({seed: Number(process.env.SEED ?? 1)});
