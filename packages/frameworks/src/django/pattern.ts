import type { RoutePath } from "@codereach/model";
import type { Call } from "../folding/call.js";
import type { View } from "./views.js";

interface Written {
  /** The call that makes it. */
  call: Call;
  /** Each path that it matches, below those of the patterns around it. */
  paths: RoutePath[];
}

export interface Endpoint extends Written {
  view: View;
  name?: string;
}

export interface Inclusion extends Written {
  children: Pattern[];
  /** The names of the application and of its instance, either of which may stand before a child's name. */
  namespaces: string[];
}

/** One entry of a URL configuration. */
export type Pattern = Endpoint | Inclusion;
