export const ROLES = ["owner", "editor", "reviewer", "viewer"] as const;
export type Role = (typeof ROLES)[number];

export const ROLE_LABELS: Record<Role, string> = {
  owner: "Owner",
  editor: "Editor",
  reviewer: "Reviewer",
  viewer: "Viewer",
};

export const ROLE_MEANINGS: Record<Role, string> = {
  owner: "Does everything, and manages members and settings.",
  editor: "Designs, shares, reviews and publishes.",
  reviewer: "Comments, suggests and approves.",
  viewer: "Reads and exports.",
};

export const LINK_ACCESSES = ["view", "comment", "edit"] as const;
export type LinkAccess = (typeof LINK_ACCESSES)[number];
