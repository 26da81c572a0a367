import { z } from "zod";
import { TOKEN_SCOPES } from "@/lib/api/token-scopes";
import { ENTRY_KINDS } from "@/lib/catalog/entry";
import { REAL_TEST_POLICIES } from "@/lib/models/real-test-policy";
import { LINK_ACCESSES, ROLES } from "@/lib/people/roles";
import { VERDICTS } from "@/lib/release/stage";

export const auditEventSchema = z.discriminatedUnion("action", [
  z.object({
    action: z.enum([
      "design.created",
      "design.imported",
      "design.archived",
      "design.unarchived",
      "draft.saved",
      "draft.replaced",
      "draft.reimported",
      "conflict.recorded",
      "conflict.resolved",
    ]),
  }),
  z.object({ action: z.enum(["design.duplicated", "design.renamed"]), from: z.string() }),
  z.object({
    action: z.enum([
      "version.built",
      "version.published",
      "version.rolled-back",
      "version.adopted",
      "version.restored",
    ]),
    version: z.number(),
  }),
  z.object({
    action: z.literal("version.evaluated"),
    version: z.number(),
    verdict: z.enum(VERDICTS).nullable(),
  }),
  z.object({
    action: z.enum(["template.saved", "template.archived", "template.unarchived"]),
    name: z.string(),
  }),
  z.object({ action: z.literal("case.disputed"), prompt: z.string(), reason: z.string() }),
  z.object({ action: z.literal("settings.changed"), rule: z.string(), level: z.string() }),
  z.object({ action: z.literal("router.method-set"), method: z.string() }),
  z.object({
    action: z.enum([
      "embedding.requested",
      "embedding.cancelled",
      "embedding.removed",
      "embedding.folder-set",
      "embedding.folder-cleared",
    ]),
  }),
  z.object({ action: z.literal("member.renamed"), from: z.string(), name: z.string() }),
  z.object({ action: z.literal("policy.changed"), approvals: z.number() }),
  z.object({
    action: z.literal("policy.real-test-changed"),
    policy: z.enum(REAL_TEST_POLICIES),
    isRequired: z.boolean(),
  }),
  z.object({
    action: z.enum(["model.added", "model.changed", "model.removed"]),
    model: z.string(),
    address: z.string(),
  }),
  z.object({ action: z.literal("model.default-changed"), model: z.string().nullable() }),
  z.object({
    action: z.enum([
      "member.joined",
      "member.removed",
      "member.role-changed",
      "member.password-changed",
      "invitation.created",
      "invitation.revoked",
    ]),
    /** A member's name, or whom an invitation is for. Never an address. */
    name: z.string(),
    role: z.enum(ROLES),
  }),
  z.object({
    action: z.enum(["link.created", "link.revoked", "guest.joined"]),
    link: z.string(),
    access: z.enum(LINK_ACCESSES),
  }),
  z.object({
    action: z.enum([
      "review.requested",
      "review.updated",
      "review.approved",
      "review.changes-requested",
      "review.withdrawn",
    ]),
    review: z.number(),
    version: z.number(),
  }),
  z.object({
    action: z.literal("review.reviewers-added"),
    review: z.number(),
    names: z.array(z.string()),
  }),
  z.object({
    action: z.enum([
      "comment.added",
      "comment.edited",
      "comment.deleted",
      "thread.resolved",
      "thread.reopened",
      "suggestion.applied",
    ]),
    thread: z.string(),
  }),
  z.object({
    action: z.enum(["catalog.added", "catalog.changed", "catalog.archived", "catalog.restored"]),
    kind: z.enum(ENTRY_KINDS),
    name: z.string(),
  }),
  z.object({
    action: z.enum(["history.added", "history.removed"]),
    source: z.string(),
    entries: z.number(),
  }),
  z.object({
    action: z.enum(["target.added", "target.changed", "target.removed", "target.restored"]),
    target: z.string(),
    address: z.string(),
  }),
  z.object({
    action: z.enum(["folder.linked", "folder.unlinked", "draft.pulled", "file.untracked"]),
    target: z.string(),
  }),
  z.object({
    action: z.enum(["installation.written", "installation.rolled-back"]),
    target: z.string(),
    /** Null for a draft. */
    version: z.number().nullable(),
    isTesting: z.boolean(),
  }),
  z.object({ action: z.literal("installation.removed"), target: z.string() }),
  z.object({
    action: z.enum(["token.created", "token.revoked"]),
    name: z.string(),
    scopes: z.array(z.enum(TOKEN_SCOPES)),
  }),
  z.object({
    action: z.literal("marketplace.written"),
    name: z.string(),
    address: z.string(),
    plugins: z.number(),
  }),
  z.object({ action: z.literal("design.proposed") }),
  z.object({ action: z.literal("studio.downloaded") }),
  z.object({ action: z.literal("studio.restored"), file: z.string() }),
  z.object({ action: z.enum(["job.started", "job.cancelled"]), job: z.string() }),
]);
export type AuditEvent = z.infer<typeof auditEventSchema>;
