import { type DocumentNode, TokenKind } from "graphql";
import type { Plugin } from "graphql-yoga";
import { LRUCache } from "lru-cache";

/** In bytes of the heap, for each cache. */
const ROOM = 4 * 2 ** 20;

/** A parsed query takes about a hundred times its text, unless most of that is one long string. */
const bytesOf = (_: unknown, query: string): number => 1000 + 2 * query.length + 100 * Math.min(query.length, 10_000);

/** Yoga's own caches count their entries, each of which may be as long as a request. */
export function parserCaches() {
  const documents = new LRUCache<string, DocumentNode>({ maxSize: ROOM, sizeCalculation: bytesOf });
  return {
    documentCache: {
      get: (query: string) => documents.get(query),
      // A query with its arguments written into it seldom comes again, and keeping it costs as much as parsing it.
      set: (query: string, document: DocumentNode) => void (query.includes('"') || documents.set(query, document)),
    },
    errorCache: new LRUCache<string, Error>({ maxSize: ROOM, sizeCalculation: bytesOf }),
  };
}

/** A query with a number for each string. Equal strings get equal numbers, because fields merge only if their arguments do. */
function shapeOf({ loc }: DocumentNode): string {
  const numbers = new Map<string, number>();
  let shape = "";
  for (let token = loc?.startToken ?? null; token; token = token.next) {
    const { kind, value } = token;
    const isText = kind === TokenKind.STRING || kind === TokenKind.BLOCK_STRING;
    if (isText && !numbers.has(value)) numbers.set(value, numbers.size);
    if (kind !== TokenKind.COMMENT) shape += isText ? `"${kind}${numbers.get(value)} ` : `${value ?? kind} `;
  }
  return shape;
}

/** Many clients write their arguments into the query. No type of the schema refuses a string for what it says. */
export function validateEachShapeOnce(): Plugin {
  const valid = new LRUCache<string, true>({ maxSize: ROOM, sizeCalculation: (_, shape) => 200 + shape.length });
  return {
    onValidate({ validateFn, setValidationFn }) {
      setValidationFn((schema, document, ...rest) => {
        const shape = shapeOf(document);
        if (valid.get(shape)) return [];
        const errors = validateFn(schema, document, ...rest);
        if (errors.length === 0) valid.set(shape, true);
        return errors;
      });
    },
  };
}
