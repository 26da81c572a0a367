import type { SkillSpec } from "@/lib/catalog/skill-spec";

export const TIDES_SPEC: SkillSpec = {
  name: "tide-height",
  description: "Gives the height of the tide: at a port, at a time.",
  inputs: [{ name: "port", description: "Its name" }],
  outputs: [{ name: "height", description: "In metres" }],
  examples: [{ given: "Dover at high water", expected: "6.8" }],
  dataSource: "",
};
