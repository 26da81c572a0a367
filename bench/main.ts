import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { benchApi } from "./api";
import { benchCases } from "./cases";
import { benchConvert } from "./convert";
import { benchEditing } from "./editing";
import { benchFaults } from "./faults";
import { benchInstall } from "./install";
import { benchKeystroke } from "./keystroke";
import type { Measurement } from "./measurement";
import { benchRecommend } from "./recommend";
import { benchRouting } from "./routing";
import { benchRoutingScale } from "./routing-scale";
import { benchScale } from "./scale";
import { benchStartUp } from "./start-up";
import { benchTeams } from "./teams";
import { benchWeight } from "./weight";

const BENCHES: Record<string, (scratch: string) => Promise<Measurement[]>> = {
  keystroke: benchKeystroke,
  "start-up": benchStartUp,
  convert: benchConvert,
  install: benchInstall,
  teams: benchTeams,
  editing: benchEditing,
  recommend: benchRecommend,
  cases: benchCases,
  api: benchApi,
  routing: benchRouting,
  "routing-scale": benchRoutingScale,
  scale: benchScale,
  faults: benchFaults,
  weight: benchWeight,
};

function figure(value: number, unit: string): string {
  return `${value.toLocaleString("en", { maximumFractionDigits: value < 100 ? 1 : 0 })} ${unit}`;
}

function report({ what, unit, value, beside, aim }: Measurement): string {
  return [
    `${what}: ${figure(value, unit)}`,
    `  beside ${beside.what}: ${figure(beside.value, unit)}`,
    ...(aim ? [`  aim, ${aim.text}: ${aim.met ? "met" : "MISSED"}`] : []),
  ].join("\n");
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHES);
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "muster-bench-"));
console.log(
  `Node ${process.versions.node}, ${os.availableParallelism()} × ${os.cpus()[0]?.model}\n`,
);
try {
  for (const name of wanted) {
    const bench = BENCHES[name];
    if (!bench)
      throw new Error(`No bench "${name}". Choose from ${Object.keys(BENCHES).join(", ")}.`);
    for (const measurement of await bench(scratch)) console.log(report(measurement));
  }
} finally {
  fs.rmSync(scratch, { recursive: true, force: true });
}
