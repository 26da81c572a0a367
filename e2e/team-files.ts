/** A short-form team with a hole at 500 and a handoff to a member that does not exist. */
export const PARCEL_DESK = `team:
  name: parcel-desk
  description: Sorts parcels by weight
  communication_pattern: pipeline
  coordinator: sorter
agents:
  - id: sorter
    role: Sorter [EU] "first"
    description: Routes each parcel by its weight
    tools: [Read]
    handoff_rules:
      # Grams.
      - condition: "parcel.weight < 500"
        target: letters
      - condition: "parcel.weight > 500"
        target: freigt
    escalation:
      - condition: the parcel is leaking
        target: human
        channel: slack
        message: Needs gloves
  - id: letters
    role: Letters
    description: Franks light parcels
    tools: [Read]
  - id: freight
    role: Freight
    description: Books a van
    tools: [Read]
`;

export const SOUND_PARCEL_DESK = PARCEL_DESK.replace("> 500", ">= 500").replace(
  "freigt",
  "freight",
);
