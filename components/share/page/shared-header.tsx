import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Content } from "@/lib/formats/content";
import { FORMAT_LABELS } from "@/lib/formats/format-id";
import type { Person } from "@/lib/live/live-message";
import type { SharedPage } from "@/lib/server/share/get-shared-page";
import { useMe } from "../../account/me";
import { LazyExportDialog } from "../../export/lazy-export-dialog";
import { Presence } from "../../live/presence";
import { Logo } from "../../shell/logo";
import { Badge } from "../../ui/badge";
import { Button } from "../../ui/button";
import { ACCESS_LABELS, describeExpiry } from "../link-words";

interface Props {
  page: SharedPage;
  content: Content;
  title: ReactNode;
  people?: readonly Person[];
  children: ReactNode;
}

export function SharedHeader({ page, content, title, people, children }: Props): ReactNode {
  const { slug, access, version, sharedBy, expiresAt } = page;
  const { kind, format } = content;
  const me = useMe();
  const [isDownloading, setDownloading] = useState(false);
  return (
    <header className="flex shrink-0 flex-col gap-2 border-b bg-canvas px-4 lg:px-6">
      <div className="flex h-12 items-center gap-2.5">
        <p className="mr-auto flex items-center gap-2 font-semibold text-base tracking-tight">
          <Logo className="size-5" /> Muster
        </p>
        <Presence people={people} />
        {me.may("comment") && (
          <p className="min-w-0 truncate text-muted text-xs">
            <bdi className="font-medium text-ink">{me.name}</bdi> (guest)
          </p>
        )}
        <Badge tint="accent">{ACCESS_LABELS[access]}</Badge>
      </div>
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
        <div className="min-w-0 flex-1 basis-72">
          <h1 className="wrap-anywhere flex items-center gap-2.5 font-semibold text-lg tracking-tight sm:text-xl">
            {title}
          </h1>
          <p className="wrap-anywhere text-muted">
            {version === null ? "The draft, as it changes" : `Version ${version}`} ·{" "}
            {FORMAT_LABELS[format]} {kind === "agent" ? "agent" : "format"} · Shared by{" "}
            <bdi>{sharedBy}</bdi>
            {expiresAt && <span suppressHydrationWarning>, {describeExpiry(expiresAt)}</span>}
          </p>
        </div>
        <Button tone="primary" onClick={() => setDownloading(true)}>
          <Download /> Download
        </Button>
      </div>
      {children}
      {isDownloading && (
        <LazyExportDialog
          kind={kind}
          slugs={[slug]}
          design={{ kind, slug, format, live: null }}
          content={content}
          onClose={() => setDownloading(false)}
        />
      )}
    </header>
  );
}
