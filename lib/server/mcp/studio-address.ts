import fs from "node:fs";
import path from "node:path";
import { databaseFile } from "../database/location";

const USUAL_ADDRESS = "http://127.0.0.1:4310";

/** For `muster mcp`, which runs apart from the web server and gives links to it. */
export function rememberAddress(url: string): void {
  try {
    fs.writeFileSync(addressFile(), `${url}\n`);
  } catch {
    // A full disk must not keep the studio from starting. Links then go to the address before.
  }
}

/** Where the studio was last served. */
export function readAddress(): string {
  const file = addressFile();
  return (fs.existsSync(file) && fs.readFileSync(file, "utf8").trim()) || USUAL_ADDRESS;
}

function addressFile(): string {
  return path.join(path.dirname(databaseFile()), "address.txt");
}
