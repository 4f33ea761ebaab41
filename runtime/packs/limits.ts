const MIB = 1024 * 1024;

export const PACK_LIMITS = {
  zipBytes: 50 * MIB,
  unpackedBytes: 200 * MIB,
  files: 20_000,
  textBytes: MIB,
  assetBytes: 2 * MIB,
  imagePixels: 2_048,
  depth: 64,
} as const;

export function mebibytes(bytes: number): string {
  return `${bytes / MIB} MiB`;
}
