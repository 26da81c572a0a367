import { describeScope } from "@/lib/catalog/template/describe-scope";
import type { Scope, Template } from "@/lib/catalog/template/template";
import type { listTemplates } from "@/lib/server/template/list-templates";
import type { OutputOf } from "../door";

export type Library = OutputOf<typeof listTemplates>;

export const OWNER_OPTIONS: readonly { value: Scope["owner"]; label: string }[] = [
  { value: "system", label: "The whole studio" },
  { value: "user", label: "One user" },
  { value: "workflow", label: "A workflow" },
  { value: "step", label: "A step of a workflow" },
];

export function scopeIn({ users }: Library, template: Template): string {
  const { scope } = template;
  const user = users.find(({ id }) => scope.owner === "user" && id === scope.user);
  return describeScope(template, user?.name ?? "");
}

export function preferencesIn({ templates }: Library): string[] {
  const named = templates.flatMap(
    ({ scope }) => (scope.owner === "system" && scope.preference) || [],
  );
  return [...new Set(named)].sort();
}
