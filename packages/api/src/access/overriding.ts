/** The object with some members replaced. The others still run on the original, so its private state stays whole. */
export const overriding = <T extends object>(original: T, replaced: Partial<T>): T =>
  new Proxy(original, {
    get(_, name) {
      if (Object.hasOwn(replaced, name)) return Reflect.get(replaced, name);
      const member: unknown = Reflect.get(original, name);
      return typeof member === "function" ? member.bind(original) : member;
    },
  });
