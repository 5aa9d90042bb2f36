import manifest from "../../package.json" with { type: "json" };

export const GAME_VERSION: string = manifest.version;
