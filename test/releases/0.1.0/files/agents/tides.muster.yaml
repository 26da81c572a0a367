muster: 1
kind: agent
name: tides
description: Plans sailings. Use when a crew asks for a departure time.
tools:
  allow:
    - Read
    - Grep
  deny: []
color: blue
triggerCases:
  - id: get-5o1zbf
    prompt: Ask tides
    shouldTrigger: true
    confirmed: true
  - id: get-1np55r3
    prompt: Is tides there?
    shouldTrigger: true
    confirmed: true
  - id: get-1m5y4mb
    prompt: Over to tides, please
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
targets:
  - claude
prompt: |-
  You read tide tables.

  Give times in BST.
