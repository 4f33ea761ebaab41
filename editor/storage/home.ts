export interface StoredFile {
  bytes: Uint8Array;
  /** Changes with every write. */
  version: string;
}

/** Where a pack that is being edited is kept. Others may write there too: another tab, or another editor. */
export interface Home {
  id: string;
  /** Such as "in this browser". */
  where: string;
  read(): Promise<Map<string, StoredFile>>;
  readFile(path: string): Promise<StoredFile | undefined>;
  /** Tells of each file that others may have changed, or with no path that any may have. Returns the way to stop. */
  watch(tell: (path?: string) => void): () => void;
  /**
   * Writes or deletes a file if it is still at the version `replaces`. Resolves to the new version, which is
   * undefined for a deleted file, or to false if someone else has changed it.
   */
  write(
    path: string,
    bytes: Uint8Array | undefined,
    replaces: string | undefined,
  ): Promise<string | undefined | false>;
}
