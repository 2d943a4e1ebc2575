import { createRequire } from "node:module";
import { CodereachError, messageOf } from "@codereach/model";
import type { Embed, EmbeddingSettings } from "./provider.js";

const PEER = "@huggingface/transformers";

type Extractor = (texts: string[], options: object) => Promise<{ tolist(): number[][] }>;

/** The little that is used of the optional peer, whose own types are absent unless it is installed. */
interface Transformers {
  pipeline(task: "feature-extraction", model: string, options: object): Promise<Extractor>;
}

async function load({ model, cacheFolder }: Extract<EmbeddingSettings, { kind: "local" }>): Promise<Extractor> {
  let transformers: Transformers;
  try {
    // Unlike import(), require also looks in NODE_PATH, so the peer may be installed anywhere.
    transformers = createRequire(import.meta.url)(PEER);
  } catch (cause) {
    throw new CodereachError(
      "BAD_SETTINGS",
      `A local embedding model needs ${PEER}, which does not load. Install it beside codereach, or use an endpoint.`,
      { cause },
    );
  }
  try {
    return await transformers.pipeline("feature-extraction", model, { cache_dir: cacheFolder, dtype: "fp32" });
  } catch (cause) {
    const message = `The embedding model ${model} does not load (${messageOf(cause)}). Check its name, and that it has ONNX weights.`;
    throw new CodereachError("UNAVAILABLE", message, { cause });
  }
}

/** Runs an ONNX model in this process. It loads at the first call. */
export function localProvider(settings: Extract<EmbeddingSettings, { kind: "local" }>): Embed {
  let loading: Promise<Extractor> | undefined;
  return async (texts) => {
    loading ??= load(settings).catch((error) => {
      loading = undefined;
      throw error;
    });
    const extract = await loading;
    const vectors: Float32Array[] = [];
    // One at a time: a batch is padded to its longest text, which costs a CPU more than batching saves.
    for (const text of texts) {
      const [vector = []] = (await extract([text], { pooling: "mean", normalize: true })).tolist();
      vectors.push(Float32Array.from(vector));
    }
    return vectors;
  };
}
