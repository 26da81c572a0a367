/** Awaited between the steps of long work, so that whoever runs it can let other work through. */
export type Pause = () => Promise<void>;
