import { ENTRY_NOUNS } from "@/lib/catalog/entry";
import type { AuditEvent } from "./audit-event";

const LINK_DEEDS = { view: "view", comment: "comment on", edit: "edit" };

/** The words that stand before the design's name. Each starts with a verb, so a name can lead. */
export function describeEvent(event: AuditEvent): string {
  switch (event.action) {
    case "design.created":
      return "Created";
    case "design.imported":
      return "Imported";
    case "design.archived":
      return "Archived";
    case "design.unarchived":
      return "Unarchived";
    case "design.duplicated":
      return `Duplicated ${event.from} as`;
    case "design.renamed":
      return `Moved ${event.from} to`;
    case "draft.saved":
      return "Edited";
    case "draft.replaced":
      return "Replaced the draft of";
    case "draft.reimported":
      return "Imported changes to";
    case "conflict.recorded":
      return "Clashed with another edit in";
    case "conflict.resolved":
      return "Settled a conflict in";
    case "version.built":
      return `Built version ${event.version} of`;
    case "version.evaluated":
      return `Evaluated version ${event.version} of`;
    case "version.published":
      return `Published version ${event.version} of`;
    case "version.rolled-back":
      return `Rolled back to version ${event.version} of`;
    case "version.adopted":
      return "Adopted, untested,";
    case "version.restored":
      return `Restored version ${event.version} into the draft of`;
    case "template.saved":
      return `Saved the prompt template ${event.name}`;
    case "template.archived":
      return `Archived the prompt template ${event.name}`;
    case "template.unarchived":
      return `Unarchived the prompt template ${event.name}`;
    case "case.disputed":
      return `Overruled the router on “${event.prompt}”, giving the reason “${event.reason}”, in`;
    case "settings.changed":
      return `Set the rule ${event.rule} to ${event.level}`;
    case "policy.changed":
      return `Set the approvals needed to ${event.approvals}`;
    case "router.method-set":
      return `Set the routing method to ${event.method}`;
    case "embedding.requested":
      return "Started to download the sentence model";
    case "embedding.cancelled":
      return "Stopped preparing the sentence model";
    case "embedding.removed":
      return "Removed the downloaded sentence model";
    case "embedding.folder-set":
      return "Chose a folder for the sentence model";
    case "embedding.folder-cleared":
      return "Stopped reading the sentence model from a folder";
    case "policy.real-test-changed":
      return event.isRequired
        ? `Required a real-data test ${event.policy === "always" ? "always" : "while there is a default model"}`
        : `Required no real-data test${event.policy === "never" ? "" : " until there is a default model"}`;
    case "model.added":
      return `Added the model ${event.model}`;
    case "model.changed":
      return `Changed the model ${event.model}`;
    case "model.removed":
      return `Removed the model ${event.model}`;
    case "model.default-changed":
      return event.model ? `Made ${event.model} the default model` : "Unset the default model";
    case "member.joined":
      return `Joined as ${event.role}`;
    case "member.renamed":
      return `Changed their name from ${event.from} to ${event.name}`;
    case "member.removed":
      return `Removed ${event.name}`;
    case "member.role-changed":
      return `Made ${event.name} ${event.role}`;
    case "member.password-changed":
      return `Changed the password of ${event.name}`;
    case "invitation.created":
      return `Invited ${event.name} as ${event.role}`;
    case "invitation.revoked":
      return `Withdrew the invitation of ${event.name}`;
    case "link.created":
      return `Shared a link to ${LINK_DEEDS[event.access]}`;
    case "link.revoked":
      return `Revoked a link to ${LINK_DEEDS[event.access]}`;
    case "guest.joined":
      return "Came in by a link to";
    case "review.requested":
      return `Asked for a review of version ${event.version} of`;
    case "review.reviewers-added":
      return `Asked ${event.names.join(", ")} to review`;
    case "review.updated":
      return `Put version ${event.version} up for review in`;
    case "review.approved":
      return `Approved version ${event.version} of`;
    case "review.changes-requested":
      return `Asked for changes to version ${event.version} of`;
    case "review.withdrawn":
      return "Withdrew the review of";
    case "comment.added":
      return "Commented on";
    case "comment.edited":
      return "Edited a comment on";
    case "comment.deleted":
      return "Deleted a comment on";
    case "thread.resolved":
      return "Resolved a thread in";
    case "thread.reopened":
      return "Reopened a thread in";
    case "suggestion.applied":
      return "Applied a suggestion to";
    case "catalog.added":
      return `Added the ${ENTRY_NOUNS[event.kind]} ${event.name}`;
    case "catalog.changed":
      return `Changed the ${ENTRY_NOUNS[event.kind]} ${event.name}`;
    case "catalog.archived":
      return `Archived the ${ENTRY_NOUNS[event.kind]} ${event.name}`;
    case "catalog.restored":
      return `Restored the ${ENTRY_NOUNS[event.kind]} ${event.name}`;
    case "history.added":
      return `Added history from ${event.source}`;
    case "history.removed":
      return `Removed the history from ${event.source}`;
    case "target.added":
      return `Added the target ${event.target}`;
    case "target.changed":
      return `Changed the target ${event.target}`;
    case "target.removed":
      return `Removed the target ${event.target}`;
    case "target.restored":
      return `Restored the target ${event.target}`;
    case "folder.linked":
      return `Linked the folder ${event.target}`;
    case "folder.unlinked":
      return `Unlinked the folder ${event.target}`;
    case "draft.pulled":
      return `Pulled changes from ${event.target} into`;
    case "file.untracked":
      return `Stopped tracking, at ${event.target}, a deleted file of`;
    case "installation.written":
      return event.version === null
        ? `Wrote, to ${event.target}, the draft of`
        : `Installed, at ${event.target}${event.isTesting ? " and only to try it" : ""}, version ${event.version} of`;
    case "installation.rolled-back":
      return `Rolled ${event.target} back to version ${event.version} of`;
    case "installation.removed":
      return `Uninstalled, from ${event.target},`;
    case "token.created":
      return `Made the API token ${event.name} (${event.scopes.join(", ")})`;
    case "token.revoked":
      return `Revoked the API token ${event.name}`;
    case "design.proposed":
      return "Proposed, from history,";
    case "marketplace.written":
      return `Wrote the marketplace ${event.name} to ${event.address}`;
    case "studio.downloaded":
      return "Downloaded a backup";
    case "studio.restored":
      return `Restored the studio from ${event.file}`;
    case "job.started":
      return "Started a job";
    case "job.cancelled":
      return "Cancelled a job";
  }
}
