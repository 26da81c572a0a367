import type { Content } from "@/lib/formats/content";
import type { AnyFormatId } from "@/lib/formats/format-id";
import type { Result } from "@/lib/result";
import type { Installation, InstalledFile } from "@/lib/ship/installation";
import type { HostPlan, Plan } from "@/lib/ship/plan";
import type { Target } from "@/lib/ship/target";
import type { Design } from "../design/find-design";

/** An installation with what its destination noted for itself, such as a gateway's agent ids. */
export type StoredInstallation = Installation & { detail: unknown };

/** What one design should become at the target. */
export interface Shipment {
  design: Design;
  /** Null takes it away. */
  wanted: { content: Content; version: number | null; isTesting?: boolean } | null;
  installed: StoredInstallation[];
}

/** What now stands at the target, to be recorded in place of the design's earlier installations. */
export interface Delivery {
  slug: string;
  format: AnyFormatId;
  files: InstalledFile[];
  detail: unknown;
}

export interface Prepared extends Pick<Plan, "shared" | "skills" | "consents" | "notes"> {
  /** In the order of the shipments. */
  designs: { hosts: HostPlan[]; refused: string | null }[];
  /**
   * Called once every consent is given. It writes, reads back, and then calls `record`. If any of
   * that fails, it undoes what it did.
   */
  carryOut(record: (deliveries: Delivery[]) => Promise<void>): Promise<Result<void>>;
}

/** How one kind of target takes designs. Preparing changes nothing there and holds nothing open. */
export type Destination = (
  target: Target,
  shipments: Shipment[],
  /** What the target has of other designs. */
  others?: StoredInstallation[],
) => Promise<Result<Prepared>>;
