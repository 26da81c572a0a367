export const CATALOG_PATH = ".claude-plugin/marketplace.json";
export const PLUGINS_FOLDER = "plugins/";

export function pluginFolder(name: string): string {
  return `${PLUGINS_FOLDER}${name}/`;
}
