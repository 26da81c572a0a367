import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { SignInForm } from "@/components/account/sign-in-form";
import { load } from "@/components/door";
import { returnPath } from "@/lib/people/return-path";
import { getEntrance } from "@/lib/server/account/get-entrance";

export const metadata: Metadata = { title: "Sign in" };

interface Props {
  searchParams: Promise<{ next?: unknown }>;
}

export default async function SignInPage({ searchParams }: Props): Promise<ReactNode> {
  const next = returnPath((await searchParams).next);
  const entrance = await load(getEntrance, {});
  if (entrance !== "sign-in") redirect(entrance === "open" ? next : "/setup");
  return <SignInForm next={next} />;
}
