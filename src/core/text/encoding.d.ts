/** The only host class that the core uses. Browsers, workers and Node all have it. */
declare class TextDecoder {
  constructor(encoding: string, options?: { fatal?: boolean });
  decode(bytes: Uint8Array): string;
}
