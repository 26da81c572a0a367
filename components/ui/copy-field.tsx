import { Copy } from "lucide-react";
import { type ComponentProps, type ReactNode, useEffect, useRef } from "react";
import { Button } from "./button";
import { toast } from "./toast";

interface Props extends ComponentProps<"input"> {
  text: string;
  /** It is what the person came for, so it takes the cursor. */
  isSelected?: boolean;
}

/** A line to take away, such as a link. */
export function CopyField({ text, isSelected, ...control }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (!isSelected) return;
    input.current?.focus();
    input.current?.select();
  }, [isSelected]);

  async function copy(): Promise<void> {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      toast.success("Copied.");
    } catch {
      // Over plain http, browsers offer no clipboard.
      toast("The link is selected. Copy it with the keyboard.");
    }
  }

  return (
    <div className="flex gap-2">
      <input {...control} ref={input} readOnly value={text} className="control font-mono text-xs" />
      <Button tone={isSelected ? "primary" : "plain"} onClick={copy}>
        <Copy /> Copy
      </Button>
    </div>
  );
}
