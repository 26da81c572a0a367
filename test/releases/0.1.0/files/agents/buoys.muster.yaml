muster: 1
kind: agent
name: buoys
description: Plans sailings. Use when a crew asks for a departure time.
tools:
  allow:
    - Read
    - Grep
  deny: []
color: blue
triggerCases:
  - id: get-cvi3zo
    prompt: Ask buoys
    shouldTrigger: true
    confirmed: true
  - id: get-1k2abji
    prompt: Is buoys there?
    shouldTrigger: true
    confirmed: true
  - id: get-1rqtpig
    prompt: Over to buoys, please
    shouldTrigger: true
    confirmed: true
  - id: not-gdl1ae
    prompt: Bake rye bread
    shouldTrigger: false
    confirmed: true
  - id: not-mmvu6a
    prompt: Restring my violin
    shouldTrigger: false
    confirmed: true
  - id: not-mdlkq0
    prompt: Prune the roses
    shouldTrigger: false
    confirmed: true
behaviourCases:
  - id: case-1li1qfn
    input: When is high water?
    assertions:
      - kind: contains
        text: six
targets:
  - claude
prompt: |-
  You read tide tables.

  Give times in UTC.
