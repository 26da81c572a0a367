import { expect, it } from "vitest";
import { makeTeam } from "../team";
import { confirmScenario, withConfirmedScenarios } from "./confirm";

const deskWith = (desk: object) =>
  makeTeam({
    members: [
      { id: "desk", role: "Desk", ...desk },
      { id: "bike", role: "Bike" },
      { id: "van", role: "Van" },
    ],
  });
const splitAt = (kg: number) => ({
  handoffs: [
    { condition: `kg < ${kg}`, target: "bike" },
    { condition: `kg >= ${kg}`, target: "van" },
  ],
});
const { scenarios } = withConfirmedScenarios(deskWith(splitAt(5)));
const toVan = scenarios.find(({ name }) => name === "Desk hands to Van when kg is 5");

it.each([
  [splitAt(5), "Desk hands to Van when kg is 5"],
  [splitAt(9), "Desk hands to Bike when kg is 5"],
  [{ escalations: [{ condition: "kg > 1" }] }, "Desk calls in a person when kg is 5"],
  [{ ...splitAt(5), doneWhen: "kg == 5", handoffs: [] }, "Desk ends the work when kg is 5"],
])("names an accepted route for what now happens: %#", (desk, name) => {
  expect(confirmScenario(deskWith(desk), toVan).name).toBe(name);
});

it("leaves a name that a person gave", () => {
  const own = { ...toVan, name: "The Friday parcel" };
  expect(confirmScenario(deskWith(splitAt(9)), own).name).toBe("The Friday parcel");
});
