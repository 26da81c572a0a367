import { describeFailure } from "@/lib/result";

const CUT = "The studio stopped answering. Check that it is still running, then run this again.";

/** Gives a run's messages as they arrive, and at the end why it was refused or cut, if it was. */
export async function readStream<Message extends { type: string }>(
  url: string,
  body: object,
  onMessages: (messages: Message[]) => void,
  signal: AbortSignal,
): Promise<string | null> {
  try {
    const response = await fetch(url, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal,
    });
    if (!response.ok || !response.body) return describeFailure((await response.json()).error);
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    let isOver = false;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const lines = (rest + chunk.value).split("\n");
      rest = lines.pop() ?? "";
      const messages = lines.map((line): Message => JSON.parse(line));
      isOver ||= messages.at(-1)?.type === "done";
      onMessages(messages);
    }
    return isOver ? null : CUT;
  } catch {
    return CUT;
  }
}
