import type { TeamRule } from "../team-rule";

export const valueMisread: TeamRule = {
  id: "value-misread",
  severity: "warning",
  title: "Every value can be read as it is written",
  why: "A value of the wrong kind, an unknown key or a missing file is passed over, and the rest of the team stands. The severity depends on what is lost.",
  fixable: false,
  check({ reading }) {
    return (reading?.problems ?? []).map(({ file, span, path, ...problem }) => ({
      ...problem,
      path: path ?? [],
      place: { file, span },
    }));
  },
};
