// npm runs this after `npm ci`, before `npm pack`, and twice in the clone that it makes of a git URL.
import { buildIfChanged } from "./build-studio.mjs";
import { installPackages } from "./install.mjs";

installPackages();
await buildIfChanged();
