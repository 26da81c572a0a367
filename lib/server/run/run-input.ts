import { wrapInput } from "@/lib/catalog/template/apply-templates";
import { SELF } from "@/lib/catalog/template/templating";
import { readContent } from "@/lib/formats/agent-content";
import { readTeam } from "@/lib/formats/team/team-content";
import { converse } from "../model/converse";
import { offerTools } from "./offer-tools";
import type { Rig } from "./rig";
import { runPrompt } from "./run-prompt";
import { blankTranscript, type Ran, type RunRequest } from "./run-request";
import { runTeam } from "./run-team";

/** Runs one input through the design on the model. It never throws: what goes wrong is a fault. */
export async function runInput(rig: Rig, request: RunRequest): Promise<Ran> {
  const { content, model, skills } = rig;
  const { input, script, guidance, signal, onEvent } = request;
  const fault = rig.obstacle(script);
  if (fault) return { transcript: blankTranscript(model.label, input), fault, flaw: null };
  if (content.kind === "team") return runTeam(rig, readTeam(content).team, request);

  const part = readContent(content).agent;
  const said = await converse(model, {
    ...runPrompt({ part, input: wrapInput(content, SELF, input), skills, guidance, format: null }),
    tools: offerTools(rig, script)(part),
    signal,
    onEvent,
  });
  request.brake.spend(said.transcript.tokens);
  return { ...said, flaw: null };
}
