import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { load } from "@/components/door";
import { FolderStatus } from "@/components/link/folder-status";
import { InstalledList } from "@/components/targets/installed-list";
import { TargetHeader } from "@/components/targets/target-header";
import { Page } from "@/components/ui/page";
import { listInstallations } from "@/lib/server/install/list-installations";
import { listTargets } from "@/lib/server/target/list-targets";

interface Route {
  params: Promise<{ name: string }>;
}

export async function generateMetadata({ params }: Route): Promise<Metadata> {
  return { title: (await params).name };
}

export default async function TargetPage({ params }: Route): Promise<ReactNode> {
  const { name } = await params;
  const target = (await load(listTargets, {})).find((one) => one.name === name) ?? notFound();
  const installations = await load(listInstallations, { target: name });
  return (
    <Page>
      <TargetHeader target={target} installed={installations.map(({ slug }) => slug)} />
      <FolderStatus target={target} />
      <InstalledList target={target} installations={installations} />
    </Page>
  );
}
