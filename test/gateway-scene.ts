import fs from "node:fs";
import path from "node:path";
import { describeFailure, type Result } from "@/lib/result";
import type { Plan } from "@/lib/ship/plan";
import { FAKE_TOKEN, fakeGateway } from "./fake-gateway";
import { gatewayTarget } from "./gateway-target";
import { homeWith } from "./skills-home";

/** A fake gateway as a target, and a scratch home whose `.agents` folder holds `files`. */
export async function gatewayScene(files: Record<string, string> = {}) {
  const teams = path.join(homeWith(files), ".agents/teams");
  const gateway = await fakeGateway();
  return {
    gateway,
    ...(await gatewayTarget(gateway.address, FAKE_TOKEN)),
    teams,
    packageText: (file: string) => fs.readFileSync(path.join(teams, file), "utf8"),
  };
}

export function consentsOf({ consents }: Plan): string[] {
  return consents.map(({ id }) => id);
}

export function failureOf(result: Result<unknown>): string {
  return result.ok ? "It did not fail." : describeFailure(result.error);
}
