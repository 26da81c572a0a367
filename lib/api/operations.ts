import { READ_OPERATIONS } from "./read-operations";
import { WRITE_OPERATIONS } from "./write-operations";

/** The whole API, by operation id. */
export const OPERATIONS = { ...READ_OPERATIONS, ...WRITE_OPERATIONS };
export type OperationId = keyof typeof OPERATIONS;
