import type { ComponentProps, ReactNode } from "react";
import { buttonClass } from "./button";

type Props = ComponentProps<"input"> & { folder?: boolean; onPick: (files: FileList) => void };

export function FileButton({ folder, onPick, children, ...input }: Props): ReactNode {
  return (
    <label
      className={buttonClass({
        className: "relative cursor-pointer outline-accent has-focus-visible:outline-2",
      })}
    >
      {children}
      <input
        {...input}
        ref={(element) => void element?.toggleAttribute("webkitdirectory", folder ?? false)}
        type="file"
        className="sr-only"
        onChange={({ target }) => {
          if (target.files?.length) onPick(target.files);
          // So that choosing the same file again, after mending it, is a change.
          target.value = "";
        }}
      />
    </label>
  );
}
