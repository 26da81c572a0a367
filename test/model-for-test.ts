import { onTestFinished } from "vitest";
import {
  type Script,
  type ScriptedModel,
  type ScriptOptions,
  startScriptedModel,
} from "./scripted-model";

/** A scripted model that lasts as long as the test. */
export async function scriptedModel(
  script: Script,
  options?: ScriptOptions,
): Promise<ScriptedModel> {
  const scripted = await startScriptedModel(script, options);
  onTestFinished(scripted.close);
  return scripted;
}

/** The same, as the default of the test's studio, which then requires a real-data test. */
export async function scriptedDefault(
  script: Script,
  options?: ScriptOptions,
): Promise<ScriptedModel> {
  const scripted = await scriptedModel(script, options);
  scripted.makeDefault();
  return scripted;
}
