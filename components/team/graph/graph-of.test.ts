import { expect, it } from "vitest";
import { makeTeam } from "@/lib/team/team";
import { TEMPLATE_IDS, templateTeam } from "@/lib/team/templates/templates";
import { graphOf } from "./graph-of";
import { layOut, NODE_SIZE } from "./lay-out";

const FRAME = { width: 700, height: 600 };

it("draws each handoff as an edge, and a target that does not exist as a node of its own", () => {
  const handoffs = [{ condition: "a > 1", target: "b" }, { target: "ghost" }, { target: "a" }];
  const graph = graphOf(makeTeam({ members: [{ id: "a", handoffs }, { id: "b" }] }));
  expect(graph.nodes.map(({ memberId, roleType }) => `${memberId} ${roleType}`)).toEqual([
    "a specialist",
    "b specialist",
    "ghost null",
  ]);
  expect(graph.edges.map(({ part, label }) => `${part} ${label}`)).toEqual([
    "members.0.handoffs.0 a is over 1",
    "members.0.handoffs.1 always",
    "members.0.handoffs.2 always",
  ]);
  expect([...layOut(graph, FRAME).routes.values()].map(({ line }) => line).join()).not.toContain(
    "NaN",
  );
});

it("joins a coordinator that has no handoffs to every worker", () => {
  const { edges } = graphOf(makeTeam({ coordinator: "a", members: [{ id: "a" }, { id: "b" }] }));
  expect(edges).toMatchObject([{ kind: "dispatch", source: "members.0", target: "members.1" }]);
});

it.each(TEMPLATE_IDS)("lays out %s with no member or label on top of another", (id) => {
  const { corners, routes } = layOut(graphOf(templateTeam(id, "zh")), FRAME);
  const boxes = [
    ...[...corners.values()].map((corner) => ({ ...corner, ...NODE_SIZE })),
    ...[...routes.values()].map(({ label: l }) => ({
      ...l,
      x: l.x - l.width / 2,
      y: l.y - l.height / 2,
    })),
  ].filter(({ width }) => width > 0);
  const meet = (a, b) =>
    a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
  expect(boxes.filter((a) => boxes.some((b) => a !== b && meet(a, b)))).toEqual([]);
});
