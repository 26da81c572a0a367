"use client";

import { FileText } from "lucide-react";
import type { ReactNode } from "react";
import type { Template } from "@/lib/catalog/template/template";
import { plural } from "@/lib/text/plural";
import { TextInput } from "../fields/text-field";
import { Badge } from "../ui/badge";
import { Link } from "../ui/link";
import { EmptyState } from "../ui/page";
import { Panel, PanelNote } from "../ui/panel";
import { Select } from "../ui/select";
import { TimeAgo } from "../ui/time-ago";
import { useUrlText } from "../ui/use-url-choice";
import { type Library, OWNER_OPTIONS, scopeIn } from "./library";

function StatusBadge({ status }: Pick<Template, "status">): ReactNode {
  return status === "active" ? <Badge tint="good">Active</Badge> : <Badge>Draft</Badge>;
}

export function TemplateList(library: Library): ReactNode {
  const [query, setQuery] = useUrlText("q");
  const [status, setStatus] = useUrlText("status");
  const [owner, setOwner] = useUrlText("for");
  if (library.templates.length === 0) {
    return (
      <EmptyState
        icon={FileText}
        title="No templates yet"
        text="A template wraps an agent's own prompt in shared text, such as a house style, an output format or constraints. Without one, the agent's prompt stands as it is."
      />
    );
  }
  const words = query.toLowerCase().split(/\s+/);
  const shown = library.templates.filter((template) => {
    const { name, description, parts } = template;
    const text = [name, description, scopeIn(library, template), ...Object.values(parts)]
      .join("\n")
      .toLowerCase();
    return (
      words.every((word) => text.includes(word)) &&
      [template.status, ""].includes(status) &&
      [template.scope.owner, ""].includes(owner)
    );
  });
  return (
    <>
      <search className="grid grid-cols-2 gap-2 md:flex">
        <TextInput
          type="search"
          aria-label="Search templates"
          placeholder="Search names, scopes and text"
          className="col-span-2 flex-1"
          value={query}
          onChange={setQuery}
        />
        <Select
          aria-label="Status"
          value={status}
          onChange={setStatus}
          options={[
            { value: "", label: "Any status" },
            { value: "active", label: "Active" },
            { value: "draft", label: "Draft" },
          ]}
        />
        <Select<string>
          aria-label="Scope"
          value={owner}
          onChange={setOwner}
          options={[{ value: "", label: "Any scope" }, ...OWNER_OPTIONS]}
        />
      </search>
      <Panel title="Templates" aside={plural(shown.length, "template")}>
        {shown.length === 0 && (
          <PanelNote>None matches. Try fewer words, or another filter.</PanelNote>
        )}
        <ul className="divide-y">
          {shown.map((template) => (
            <li key={template.id} className="flex flex-wrap items-center gap-x-3 px-3.5 py-2">
              <Link href={`/templates/${template.id}`} className="group min-w-0 flex-1 basis-48">
                <span className="block truncate font-medium group-hover:underline">
                  {template.name}
                </span>
                <span className="block truncate text-muted text-xs">{template.description}</span>
              </Link>
              <span className="wrap-anywhere text-muted text-xs">
                {scopeIn(library, template)} · <TimeAgo at={template.updatedAt} />
              </span>
              <StatusBadge {...template} />
            </li>
          ))}
        </ul>
      </Panel>
    </>
  );
}
