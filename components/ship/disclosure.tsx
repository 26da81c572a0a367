import { clsx } from "clsx";
import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";

interface Props {
  summary: ReactNode;
  startsOpen?: boolean;
  className?: string;
  children: ReactNode;
}

/** Unlike `details`, it renders nothing of what is folded away. */
export function Disclosure({ summary, startsOpen = false, className, children }: Props): ReactNode {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <>
      <button
        type="button"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
        className={clsx(
          "-outline-offset-2 flex w-full items-center gap-2 text-left hover:bg-canvas",
          className,
        )}
      >
        <ChevronRight className={clsx("size-3.5 text-muted", isOpen && "rotate-90")} />
        {summary}
      </button>
      {isOpen && children}
    </>
  );
}
