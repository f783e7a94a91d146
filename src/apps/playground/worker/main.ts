/** The far side of `ViewWorker`. Only plain data crosses, so moves travel in notation. */
import { expose } from 'comlink';
import { playJobs } from '../play/jobs.js';
import { reviewJobs } from '../review/jobs.js';
import { robotJobs } from '../../../games/eenvg/playground/jobs.js';
import './errors.js';

const jobs = { ...playJobs, ...reviewJobs, ...robotJobs };

export type Jobs = typeof jobs;

expose(jobs);
