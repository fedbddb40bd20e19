// Jest's jsdom hides these two of Node's globals. The bundler puts this file's in their place.

// Unlike an import, this is nothing that a bundler tries to resolve.
const util = globalThis.process?.getBuiltinModule?.("node:util");

export const TextEncoder = globalThis.TextEncoder ?? util?.TextEncoder;
export const TextDecoder = globalThis.TextDecoder ?? util?.TextDecoder;
