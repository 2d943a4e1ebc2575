/** How code comes to run where no use names it. No pattern has the flag `g` or `y`. */
export interface Dispatch {
  /**
   * Set where a type fits an interface by its members alone. `linked` means that the graph has edges for such a fit,
   * and `unlinked` that it has them only where the source declares one.
   */
  implicitInterfaces?: "linked" | "unlinked";
  /** A method of an interface has a body unless it is marked abstract. */
  hasInterfaceBodies?: boolean;
  /** Matches a line up to a method's name, when that call goes to the supertype and so can land in no override. */
  superReceiver?: RegExp;
  /** Matches the names that are never reported as unused, because the language or its runtime uses them. */
  implicitNames?: RegExp;
  /** Matches the names of methods that the runtime or the standard library may call on any object that has them. */
  runtimeMethods?: RegExp;
  /** Matches the names of the entry points that run whenever their file is loaded. */
  loadHooks?: RegExp;
  /** The names besides `main` of the function that starts a program. */
  mainNames?: readonly string[];
  /** For a language without constructors: whether a type's name makes a value of it, given the line up to that name. */
  makesValue?(before: string): boolean;
}
