import path from "node:path";
import { killRun } from "@/test/faults/kill-run";
import type { Measurement } from "./measurement";

const KILLS = 100;

export async function benchFaults(scratch: string): Promise<Measurement[]> {
  const { acknowledged, faults } = await killRun(path.join(scratch, "faults"), KILLS);
  for (const fault of faults) console.error(fault);
  const kinds = Object.entries(acknowledged);
  const counts = kinds.map(([kind, writes]) => `${writes.length} ${kind}`).join(", ");
  return [
    {
      what: `Lost or half done after ${KILLS} kills of the server`,
      unit: "writes",
      value: faults.length,
      beside: {
        what: `those acknowledged (${counts})`,
        value: Object.values(acknowledged).flat().length,
      },
      aim: { text: "none", met: faults.length === 0 },
    },
  ];
}
