import { type DesignAddress, designPath } from "@/lib/design/design-kind";

export function testPath(design: DesignAddress, run: number): string {
  return designPath(design, `/tests?run=${run}`);
}
