import { append, looseName } from "@codereach/model";

/** A service or a message. */
export interface Declared {
  /** With its package, if that is known. */
  name: string;
  /** Its RPCs or its fields, by their loose names. */
  members: Map<string, Member>;
}

export interface Member {
  name: string;
  /** The last name of a field's type or of an RPC's response. */
  type?: string;
  request?: string;
}

export const lastOf = (name: string): string => name.slice(name.lastIndexOf(".") + 1);

/** The services or the messages that a repository knows of. The copies of one are merged. */
export class Catalogue {
  readonly #byLastName = new Map<string, Declared[]>();

  add(name: string): Declared {
    const known = this.#byLastName.get(lastOf(name))?.find((it) => it.name === name);
    const declared = known ?? { name, members: new Map() };
    if (!known) append(this.#byLastName, lastOf(name), declared);
    return declared;
  }

  /** Generated names leave the package out, so where several packages have the name, that stays open. */
  get(lastName: string): Declared | undefined {
    const all = this.#byLastName.get(lastName);
    return all && all.length > 1
      ? { name: lastName, members: new Map(all.flatMap((it) => [...it.members])) }
      : all?.[0];
  }

  member(lastName: string, written: string): Member | undefined {
    return this.get(lastName)?.members.get(looseName(written));
  }
}

export interface Contracts {
  services: Catalogue;
  messages: Catalogue;
}
