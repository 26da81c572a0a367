import type { Metadata } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { load } from "@/components/door";
import { ApiExamples } from "@/components/tokens/api-examples";
import { ApiReference } from "@/components/tokens/api-reference";
import { Tokens } from "@/components/tokens/tokens";
import { API_ROOT } from "@/lib/api/operation";
import { studioMode } from "@/lib/server/account/studio-mode";
import { listTokens } from "@/lib/server/token/list-tokens";

export const metadata: Metadata = { title: "API tokens" };

export default async function TokensPage(): Promise<ReactNode> {
  const tokens = await load(listTokens, {});
  const { isTeam, publicUrl } = studioMode();
  const root = (publicUrl ?? `http://${(await headers()).get("host")}`) + API_ROOT;
  return (
    <>
      <Tokens tokens={tokens} root={root} />
      <ApiExamples root={root} isTeam={isTeam} />
      <ApiReference />
    </>
  );
}
