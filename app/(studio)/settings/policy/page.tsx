import type { Metadata } from "next";
import type { ReactNode } from "react";
import { load } from "@/components/door";
import { RealTestForm } from "@/components/models/real-test-form";
import { PolicyForm } from "@/components/review/policy-form";
import { getPolicy } from "@/lib/server/settings/get-policy";
import { getRealTestPolicy } from "@/lib/server/settings/get-real-test-policy";

export const metadata: Metadata = { title: "Policy" };

export default async function PolicyPage(): Promise<ReactNode> {
  return (
    <>
      <PolicyForm {...(await load(getPolicy, {}))} />
      <RealTestForm {...(await load(getRealTestPolicy, {}))} />
    </>
  );
}
