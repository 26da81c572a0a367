/** A router could not answer, for a reason outside the roster. The message names the remedy. */
export class RouterError extends Error {}
