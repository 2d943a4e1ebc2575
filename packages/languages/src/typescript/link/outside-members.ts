import type { ExternalKey } from "@codereach/model";

/** Something of a package whose source is not at hand. */
export interface Outside {
  kind: "outside";
  key: ExternalKey;
}

interface Entry extends Outside {
  members: Map<string, Entry>;
}

/** Gives one object for each member, so that its key is formatted once however often it is used. */
export class OutsideMembers {
  readonly #byKey = new Map<ExternalKey, Entry>();

  /** A module's default export and the module itself share a key, since either system may import the other. */
  member(key: ExternalKey, ...names: string[]): Outside {
    let entry = this.#byKey.get(key) ?? this.#add(key);
    for (const name of names) {
      if (name === "default") continue;
      const { members, key: owner } = entry;
      entry = members.get(name) ?? this.#add({ ...owner, segments: [...owner.segments, { name }] });
      members.set(name, entry);
    }
    return entry;
  }

  #add(key: ExternalKey): Entry {
    const entry: Entry = { kind: "outside", key, members: new Map() };
    this.#byKey.set(key, entry);
    return entry;
  }
}
