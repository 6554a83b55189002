// What the threads of the expert's benchmarks are asked to do.
export {calibrate} from './calibration.ts';
export {playDuels, timeDecisions} from './duels.ts';
export {findSuspects, playWhole} from './mispricing.ts';
