export const THREAD_LIMITS = {
  commentCharacters: 10_000,
  /** Of the chosen lines, and of what is suggested in their place. */
  quoteCharacters: 50_000,
  chosenLines: 200,
  fileLines: 50_000,
  commentsInThread: 200,
  threadsInDesign: 2_000,
  threadsAtLink: 200,
} as const;
