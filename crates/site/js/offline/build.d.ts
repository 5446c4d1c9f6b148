/** What the packer tells the service worker. */
interface Build {
  version: string;
  /** Files whose names change with their contents. */
  parts: string[];
  /** The others. */
  files: string[];
}

declare const BUILD: Build;
