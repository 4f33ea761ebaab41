export const SCRIPT_LIMITS = {
  memoryBytes: 32 * 1024 * 1024,
  /** Any more, and endless recursion overflows the host's stack before QuickJS notices. */
  stackBytes: 128 * 1024,
  /** Function calls and loop turns in one call of a handler. */
  steps: 2_000_000,
  /** Characters of JSON in the arguments of one operation. */
  argumentLength: 65_536,
  argumentDepth: 32,
  logLength: 1_000,
} as const;
