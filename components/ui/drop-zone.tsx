import { clsx } from "clsx";
import { type ReactNode, useState } from "react";

interface Props {
  className: string;
  onDrop: (dropped: DataTransfer) => void;
  children: ReactNode;
}

export function DropZone({ className, onDrop, children }: Props): ReactNode {
  const [hovering, setHovering] = useState(false);
  return (
    <section
      aria-label="Drop files here"
      onDragOver={(event) => {
        event.preventDefault();
        setHovering(true);
      }}
      onDragLeave={() => setHovering(false)}
      onDrop={(event) => {
        event.preventDefault();
        setHovering(false);
        onDrop(event.dataTransfer);
      }}
      className={clsx(
        "rounded-lg border border-dashed",
        hovering ? "border-accent bg-accent/5" : "border-edge bg-canvas",
        className,
      )}
    >
      {children}
    </section>
  );
}
