export const MOST_APPROVALS = 10;
export const LONGEST_NOTE = 4_000;
