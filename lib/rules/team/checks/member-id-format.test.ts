import { teamRuleTable } from "@/test/team-rule-table";
import { memberIdFormat } from "./member-id-format";

teamRuleTable(memberIdFormat, {
  passes: { "a Python name in a crew": { more: [{ id: "label_maker" }], profiles: ["crewai"] } },
  reports: {
    "capitals and spaces": {
      more: [{ id: "Label Maker" }],
      says: "`Label Maker` is not a slug",
      at: "members.3.id",
      offers: "Rename to label-maker",
    },
    "an id whose slug is taken": {
      more: [{ id: "Packer" }],
      says: "`Packer`",
      offers: "Rename to packer-2",
    },
    "a path": {
      more: [{ id: "../up" }],
      severity: "error",
      says: "`../up`",
      offers: "Rename to up",
    },
    "Chinese in a package": {
      more: [{ id: "贴标员" }],
      profiles: ["openclaw"],
      severity: "error",
      says: "贴标员",
    },
    "no id": {
      more: [{ role: "Driver" }],
      severity: "error",
      says: "Member 4 has no id",
      offers: "Rename to driver",
    },
  },
});
