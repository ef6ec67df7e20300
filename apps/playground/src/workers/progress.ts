/** Tells what a worker is doing and, if it knows, how much of that is done, from 0 to 1. */
export type OnProgress = (step: string, done?: number) => void;
