muster: 1
kind: team
name: tides-team
description: Plan a sailing.
owner: Owner
created: "2026-12-31T08:32:45Z"
updated: "2026-12-31T08:32:45Z"
pattern: pipeline
coordinator: tides
mission: Plan a sailing.
members:
  - id: tides
    role: Tides
    roleType: coordinator
    description: Plans sailings. Use when a crew asks for a departure time.
    library:
      slug: tides
      version: 1
    tools:
      allow: [Read, Grep]
    color: blue
    triggers:
      - value: task_received
    prompt: |-
      You read tide tables.

      Give times in UTC.
