import { type ReactNode, useState } from "react";
import { Button } from "../ui/button";

interface Props {
  label: string;
  onAdd: (prompt: string) => void;
}

export function AddPrompt({ label, onAdd }: Props): ReactNode {
  const [prompt, setPrompt] = useState("");
  function add(): void {
    if (prompt.trim()) onAdd(prompt.trim());
    setPrompt("");
  }
  return (
    <form className="flex gap-2" action={add}>
      <input
        dir="auto"
        aria-label={label}
        placeholder={label}
        autoComplete="off"
        className="control min-w-0 flex-1"
        value={prompt}
        onChange={({ target }) => setPrompt(target.value)}
      />
      <Button type="submit">Add</Button>
    </form>
  );
}
