import type { TeamRule } from "../team-rule";

export const unreadable: TeamRule = {
  id: "unreadable",
  severity: "error",
  title: "The files are a readable team",
  why: "With YAML or JSON that cannot be read, there is no team to judge. The other rules wait until this is mended.",
  fixable: false,
  check({ reading }) {
    if (!reading?.failure) return [];
    const { message, remedy, path, file, span } = reading.failure;
    return [{ message, remedy, path: path ?? [], place: { file, span } }];
  },
};
