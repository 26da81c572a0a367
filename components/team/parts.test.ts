import { expect, it } from "vitest";
import { formFieldOf, selectionFor } from "./parts";

it.each([
  ["members.2.handoffs.0.condition", "members.2.handoffs.0"],
  ["members.2.handoffs", "members.2"],
  ["members.12.escalations.1", "members.12"],
  ["workflows.0.steps.1.member", ""],
])("shows %s by selecting %j", (field, selection) => expect(selectionFor(field)).toBe(selection));

it.each([
  ["members.1.tools.allow.2", "members.1.tools"],
  ["members.1.inputSchema.properties.data.type", "members.1.inputSchema"],
  ["resources.dataStores.0.access.1", "resources.dataStores.0.access"],
  ["sharedContext.access.0.member", "sharedContext.access.0.member"],
])("puts a finding on %s beside %s", (field, beside) => expect(formFieldOf(field)).toBe(beside));
