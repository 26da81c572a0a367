import { clsx } from "clsx";
import { CircleAlert, CircleCheck, CircleDot, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Consequence } from "@/lib/review/consequences/consequence";
import { Link } from "../ui/link";
import { Sentence } from "../ui/sentence";

const LOOKS = {
  bad: { Icon: CircleAlert, label: "Risk", color: "text-bad" },
  warn: { Icon: TriangleAlert, label: "Check", color: "text-warn" },
  neutral: { Icon: CircleDot, label: "Note", color: "text-muted" },
  good: { Icon: CircleCheck, label: "Improvement", color: "text-good" },
};

export function ConsequenceLine({ tone, text, detail, links = [] }: Consequence): ReactNode {
  const { Icon, label, color } = LOOKS[tone];
  return (
    <li className="flex gap-2.5 px-3.5 py-2">
      <Icon role="img" aria-label={label} className={clsx("mt-0.5", color)} />
      <div className="wrap-anywhere min-w-0 flex-1">
        <p className="font-medium">
          <Sentence text={text} />
        </p>
        <div className="flex flex-col gap-1.5 text-muted text-xs/5">
          {detail.map((sentence) => (
            <p key={sentence}>
              <Sentence text={sentence} />
            </p>
          ))}
          {links.map((link) => (
            <p key={link.href} className="py-0.5">
              <Link href={link.href} className="font-medium text-ink underline">
                {link.label}
              </Link>{" "}
              {link.note}
            </p>
          ))}
        </div>
      </div>
    </li>
  );
}
