import fc from "fast-check";
import type { Json, JsonRecord } from "@/lib/formats/json";
import { tidyPrompt } from "@/lib/formats/syntax/lines";
import { type Shape, shapeOf } from "@/lib/formats/team/shape/shape";
import { type Member, makeMember, memberSchema } from "@/lib/team/member";
import { type Team, teamSchema } from "@/lib/team/team";
import { arbitraryPolicy, arbitraryText } from "./arbitrary-agent";

const IDS = ["pilot", "purser", "harbour-master", "lookout", "end", "stoker"];
const id = fc.constantFrom(...IDS);
const words = fc.oneof(arbitraryText, fc.constantFrom("Berths a ship", "检查潮汐", "95%"));
const plainKeys = { maxKeys: 3, noNullPrototype: true };

const scalar = fc.oneof(words, fc.integer(), fc.boolean(), fc.constant(null));
const key = fc.oneof(fc.constantFrom("ship", "tons", "x-berth", "two words", "港"), arbitraryText);

export const arbitraryJson: fc.Arbitrary<Json> = fc.letrec<{ json: Json }>((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    scalar,
    fc.array(tie("json"), { maxLength: 4 }),
    fc.dictionary(key, tie("json"), plainKeys),
  ),
})).json;

const data = fc.dictionary(key, arbitraryJson, plainKeys);
const jsonSchema = fc
  .dictionary(
    key,
    fc.constantFrom<Json>({ type: "string" }, { type: "integer", minimum: 0 }),
    plainKeys,
  )
  .map((properties) => ({ type: "object", properties }));
const condition = fc.oneof(
  words,
  fc.constantFrom("ship.tons >= 500", 'flag in ["a", "b"] AND NOT late', "otherwise"),
);

/** Fields that need more than their type, by name. */
const SPECIAL: Record<string, fc.Arbitrary<Json>> = {
  id,
  member: id,
  coordinator: id,
  target: fc.oneof(id, id, words),
  condition,
  doneWhen: condition,
  tools: arbitraryPolicy,
  model: fc.constantFrom("sonnet", "gpt-5.4", "acme/large"),
  prompt: words.map(tidyPrompt),
  inputSchema: jsonSchema,
  outputSchema: jsonSchema,
  outputs: fc.dictionary(id, fc.array(data, { maxLength: 2 }), plainKeys),
  hosts: fc.dictionary(
    fc.constantFrom("team-config", "openclaw", "crewai", "claude"),
    fc.dictionary(fc.constantFrom("x-berth", "two words", "港"), words, {
      ...plainKeys,
      minKeys: 1,
    }),
    plainKeys,
  ),
};

/** Follows the schema, so that a new field is tested without being listed here. */
function arbitraryOf(shape: Shape, name = ""): fc.Arbitrary<Json> {
  const set = SPECIAL[name] ?? arbitrarySet(shape);
  return shape.blank === undefined ? set : fc.oneof(fc.constant(shape.blank), set, set);
}

function arbitrarySet(shape: Shape): fc.Arbitrary<Json> {
  switch (shape.kind) {
    case "record": {
      if (shape.variants)
        return fc.oneof(...Array.from(shape.variants.forms.values(), arbitrarySet));
      const requiredKeys = [...shape.fields].flatMap(([name, field]) =>
        field.isOptional ? [] : name,
      );
      const fields = [...shape.fields].map(([name, field]) => [name, arbitraryOf(field, name)]);
      return fc.record(Object.fromEntries(fields), {
        requiredKeys,
        noNullPrototype: true,
      }) as fc.Arbitrary<JsonRecord>;
    }
    case "list":
      return fc.array(arbitraryOf(shape.item), { maxLength: 3 });
    case "text":
      return words;
    case "number":
      return fc.constantFrom(0, 1, 3, 0.5, 86_400).filter((n) => shape.schema.safeParse(n).success);
    case "boolean":
      return fc.boolean();
    case "choice":
      return fc.constantFrom(...shape.options);
    case "data":
      return data;
  }
}

const arbitraryMember: fc.Arbitrary<Member> = fc
  .tuple(arbitraryOf(shapeOf(memberSchema)), id)
  .map(([member, id]) => ({ ...memberSchema.parse(member), id }));

/** Any team whose members have slugs of their own for ids, with text chosen to break writers. */
export const arbitraryTeam: fc.Arbitrary<Team> = fc
  .tuple(
    arbitraryOf(shapeOf(teamSchema.omit({ members: true }))),
    fc.uniqueArray(arbitraryMember, {
      selector: (member) => member.id,
      minLength: 1,
      maxLength: 4,
    }),
  )
  .map(([fields, members]) => ({ ...teamSchema.parse(fields), members }));

/** One step of a person at the form. It may leave the team half typed. */
export type TeamEdit = (team: Team) => Team;

function atMember(change: (member: Member, team: Team) => Partial<Member>): fc.Arbitrary<TeamEdit> {
  return fc.nat().map((seat) => (team) => ({
    ...team,
    members: team.members.map((member, index) => {
      return index === seat % team.members.length ? { ...member, ...change(member, team) } : member;
    }),
  }));
}

function oneFieldOf<Value extends JsonRecord>(
  values: fc.Arbitrary<Value>,
): fc.Arbitrary<JsonRecord> {
  return fc.tuple(values, fc.nat()).map(([value, at]) => {
    const entries = Object.entries(value);
    return Object.fromEntries(entries.slice(at % entries.length).slice(0, 1));
  });
}

function withMembers(change: (members: Member[]) => Member[]): TeamEdit {
  return (team) => ({ ...team, members: change(team.members) });
}

export const arbitraryTeamEdit: fc.Arbitrary<TeamEdit> = fc.oneof(
  atMember(() => ({ id: "" })),
  atMember(({ id }) => ({ id: id.slice(0, -1) })),
  atMember((_, { members }) => ({ id: members[0]?.id ?? "" })),
  fc
    .constantFrom("s", "-", " ", "/", "A", "港")
    .chain((typed) => atMember(({ id }) => ({ id: id + typed }))),
  fc
    .constantFrom(" ", "\n", "x")
    .chain((typed) => atMember(({ prompt }) => ({ prompt: prompt + typed }))),
  atMember(({ handoffs }) => ({
    handoffs: [...handoffs, { condition: "", target: "", data: [] }],
  })),
  atMember(({ handoffs }) => ({ handoffs: handoffs.toReversed() })),
  oneFieldOf(arbitraryMember).chain((field) => atMember(() => field)),
  oneFieldOf(arbitraryTeam).map((field) => (team: Team) => ({ ...team, ...field })),
  arbitraryMember.map((member) => withMembers((members) => [member, ...members])),
  fc.constantFrom(
    withMembers((members) => [...members, makeMember()]),
    withMembers((members) => members.toReversed()),
    withMembers((members) => members.slice(1)),
  ),
);
