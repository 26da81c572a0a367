import vm from "node:vm";

const context = vm.createContext({ work: null });
const script = new vm.Script("work()");

/**
 * Null when the work is stopped at the limit. A regular expression cannot be interrupted in any
 * other way. The script is fixed: nothing that a person wrote is run as code.
 */
export function withinTime<T>(milliseconds: number, work: () => T): T | null {
  context.work = work;
  try {
    return script.runInContext(context, { timeout: milliseconds });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return null;
    // A schema that is only a reference to itself runs out of stack first. An expression may be
    // refused only as it first runs, and the validator cannot name a key that is half a character.
    if ([RangeError, SyntaxError, URIError].some((kind) => error instanceof kind)) return null;
    throw error;
  } finally {
    context.work = null;
  }
}
