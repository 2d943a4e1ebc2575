import type { FileRef } from "./files.js";
import type { Pin } from "./repositories.js";

/** The embedding of one passage of a content. */
export interface PassageVector {
  /** A line of the passage. */
  line: number;
  /** The hash of the text that was embedded, under which another content may find the vector. */
  key: string;
  vector: Float32Array;
}

export interface NearPassage extends FileRef {
  line: number;
  /** The cosine, from -1 to 1. */
  similarity: number;
}

/** Embeddings by model and content hash. They are a cache, and go when their content does. */
export interface Vectors {
  /** Those of the contents that were put for this model, even with no passage. */
  embedded(model: string, hashes: readonly string[]): Promise<Set<string>>;
  cached(model: string, keys: readonly string[]): Promise<Map<string, Float32Array>>;
  /** Each content gets all of its vectors or none. One that has them already, or is not stored, is left alone. */
  put(model: string, byContent: ReadonlyMap<string, readonly PassageVector[]>): Promise<void>;
  /** The passages of the pinned files that are nearest to a vector, best first. An index may miss a few. */
  nearest(model: string, pins: readonly Pin[], vector: Float32Array, limit: number): Promise<NearPassage[]>;
}
