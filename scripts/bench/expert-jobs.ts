// What the threads of the expert's benchmarks are asked to do.
export {calibrate} from './calibration.ts';
export {playDuels, timeDecisions} from './duels.ts';
export {watchHabits} from './habits.ts';
export {fit, playLessons} from '../train/jobs.ts';
