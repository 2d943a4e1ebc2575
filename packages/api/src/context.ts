import type { Indexing, Revision, Store, Views } from "@codereach/model";

/** What resolvers work with. A feature adds its own members by declaration merging. */
export interface Services {
  store: Store;
  /** Every read starts here, so that wrapping it limits what a caller can see. */
  views: Views;
  indexing: Indexing;
}

/** Where the caller stands: the repository and the state that a query means when it names neither. */
export interface Checkout {
  repo: string;
  revision: Revision;
  /** The caller's folder, relative to the repository's root. Paths are tried below it first. */
  folder?: string;
  /** Changed files that the revision's patch leaves out, because it would be too large. */
  leftOut?: string[];
}

/** What is known of one request. A feature adds its own members by declaration merging. */
export interface RequestDetails {
  checkout?: Checkout;
}

export interface Context {
  services: Services;
  request: RequestDetails;
}

export const createContext = (services: Services, request: RequestDetails = {}): Context => ({ services, request });
