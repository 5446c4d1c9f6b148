/** What the packer tells the service worker. */
interface Build {
  version: string;
  /** Files whose names change with their contents, each with the hash that it must have. */
  parts: { name: string; integrity: string }[];
  /** The others. */
  files: string[];
}

declare const BUILD: Build;
