/** The shape of Claude Code's `stream-json`. The hosts' tests read the real thing. */
export function claudeStream(answer: string, call?: { name: string; result: string }): string {
  const message = (type: string, block: object) => ({ type, message: { content: [block] } });
  const calls = call && [
    message("assistant", { type: "tool_use", id: "toolu_1", name: call.name, input: {} }),
    message("user", { type: "tool_result", tool_use_id: "toolu_1", content: call.result }),
  ];
  return [
    { type: "system", subtype: "init" },
    ...(calls ?? []),
    message("assistant", { type: "text", text: answer }),
    { type: "result", subtype: "success", is_error: false, result: answer },
  ]
    .map((event) => `${JSON.stringify(event)}\n`)
    .join("");
}
