import { ArrowRight, Import, Network, PenLine } from "lucide-react";
import type { ReactNode } from "react";
import { DESIGN_KINDS, type DesignKind, libraryPath } from "@/lib/design/design-kind";
import { plural } from "@/lib/text/plural";
import { IfMay } from "../account/me";
import { Logo } from "../shell/logo";
import { Link } from "../ui/link";
import { AddSamplesButton } from "./sample-buttons";

const STARTS = [
  {
    href: "/agents/new",
    icon: PenLine,
    title: "Design an agent",
    text: "Say what it should do in one sentence. Muster proposes the rest, and you confirm.",
  },
  {
    href: "/teams/new",
    icon: Network,
    title: "Design a team",
    text: "Describe a business process. Muster proposes who does what, and proves every handoff.",
  },
  {
    href: "/import",
    icon: Import,
    title: "Import yours",
    text: "Drop files, a folder or a zip, and see what each host really makes of them.",
  },
];

export function Welcome({ archived }: { archived: Record<DesignKind, number> }): ReactNode {
  return (
    <div className="m-auto flex w-full max-w-3xl flex-col gap-8 px-4 py-12 md:pb-28">
      <div>
        <Logo className="mb-5 size-10" />
        <h1 className="font-semibold text-xl tracking-tight">Agents you can vouch for</h1>
        <p className="mt-2 text-base text-muted">
          Design an agent or a team, check it against the host that will run it, publish a version,
          and ship it anywhere with nothing lost in silence.
        </p>
      </div>
      <IfMay
        to="edit"
        otherwise={
          <p className="border-t pt-5">Nothing is here yet. Designs appear as editors add them.</p>
        }
      >
        <div className="grid gap-3 sm:grid-cols-3">
          {STARTS.map(({ href, icon: Icon, title, text }) => (
            <Link
              key={href}
              href={href}
              className="group rounded-lg border border-edge p-5 transition-colors hover:border-accent"
            >
              <Icon className="mb-4 size-5 text-accent" />
              <span className="flex items-center gap-1.5 font-semibold text-base">
                {title}
                <ArrowRight className="text-muted transition-transform group-hover:translate-x-0.5" />
              </span>
              <span className="mt-1 block text-muted">{text}</span>
            </Link>
          ))}
        </div>
        <div className="flex flex-wrap items-center justify-between gap-3 border-t pt-5 text-muted">
          <p>
            Looking around first? The samples can be removed in one click.{" "}
            {DESIGN_KINDS.filter((kind) => archived[kind] > 0).map((kind) => (
              <Link key={kind} href={`${libraryPath(kind)}?archived=yes`} className="link mr-2">
                {plural(archived[kind], `archived ${kind}`)}
              </Link>
            ))}
          </p>
          <span className="text-ink">
            <AddSamplesButton />
          </span>
        </div>
      </IfMay>
    </div>
  );
}
