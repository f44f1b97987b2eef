// The messages of the static site's workers. cmd/tiletree-web has their other side.

/** One run of a program. Unless `file` is empty, input.txt holds it. */
interface Job {
  source: string;
  input: string;
  file: string;
  call: string;
  watched: boolean;
}

type Stream = "stdout" | "stderr" | "probe";

/** What a run wrote, or last of all how it ended: with no failure, that is empty. */
interface News {
  stream?: Stream;
  bytes: Uint8Array;
  failure?: string;
  overflow?: boolean;
}

interface Attempts {
  job: Job;
  /** The bytes of the engine's answers so far, a line for each. */
  answers: number[];
  /** How many bytes of each stream earlier attempts have sent. */
  sent: Record<Stream, number>;
}

/** The first message to the engine's worker. */
interface Start {
  /** The address of the site's files. */
  folder: string;
  /** Of each file there, compressed. */
  sizes: Record<string, number>;
  /** Those that earlier workers have fetched, unpacked; the engine is compiled. */
  kept: Map<string, Blob | WebAssembly.Module>;
}

/** Go's wasm_exec.js, which .ci/site puts before the engine's worker. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
