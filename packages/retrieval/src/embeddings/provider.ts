/** Plain data, so that it can be sent to a thread or a process. */
export type EmbeddingSettings =
  /** An OpenAI-compatible server. `url` is its base, such as http://localhost:11434/v1. */
  | { kind: "endpoint"; model: string; url: string; apiKey?: string | undefined }
  /** An ONNX model, by its name on the Hugging Face hub or as a folder. Downloads are kept in `cacheFolder`. */
  | { kind: "local"; model: string; cacheFolder: string };

/** Gives one vector for each text, in order. A call that a user waits for passes a short time limit. */
export type Embed = (texts: readonly string[], timeoutMs: number) => Promise<Float32Array[]>;
