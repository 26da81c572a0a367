import { expect, it } from "vitest";
import type { JsonRecord } from "@/lib/formats/json";
import { makeTeam } from "../team";
import { fieldsAt, fieldsOfSchema } from "./fields";

it("lists nested fields with their types and limits", () => {
  const score = { type: ["integer", "null"], minimum: 0, exclusiveMaximum: 100 };
  const fields = fieldsOfSchema({
    properties: { lead: { type: "object", properties: { score } } },
  });
  expect([...fields.keys()]).toEqual(["lead", "lead.score"]);
  expect(fields.get("lead.score")).toEqual({
    type: "integer",
    values: null,
    minimum: { value: 0, inclusive: true },
    maximum: { value: 100, inclusive: false },
  });
});

it("joins what earlier members may make of a field, and lets a member's own schema decide", () => {
  const making = (status: string): JsonRecord => ({ properties: { status: { enum: [status] } } });
  const team = makeTeam({
    members: [
      { id: "a", outputSchema: making("new"), handoffs: [{ target: "b" }] },
      { id: "b", outputSchema: making("seen"), handoffs: [{ target: "c" }] },
      { id: "c", handoffs: [{ target: "d" }] },
      { id: "d", outputSchema: making("done") },
    ],
  });
  const values = team.members.map((member) => fieldsAt(team, member).get("status")?.values);
  expect(values).toEqual([["new"], ["seen"], ["new", "seen"], ["done"]]);
});
