import { buildStudio } from "./build-studio.mjs";
import { install } from "./install.mjs";

install();
await buildStudio();
