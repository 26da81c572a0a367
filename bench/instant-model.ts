import { startScriptedModel } from "@/test/scripted-model";

/** Run as a process of its own, so that its work is not counted as the studio's. */
void startScriptedModel(() => "High water is at 06:42 UTC.").then((model) => {
  model.makeDefault(process.argv[2]);
  process.send?.(model.address);
});
