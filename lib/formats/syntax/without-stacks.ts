/**
 * For a parser that makes an error of every fault. Recording where each was made is most of the
 * work on a file that is nothing but faults, and nobody reads those stacks.
 */
export function withoutStacks<T>(parse: () => T): T {
  const limit = Error.stackTraceLimit;
  Error.stackTraceLimit = 0;
  try {
    return parse();
  } finally {
    Error.stackTraceLimit = limit;
  }
}
