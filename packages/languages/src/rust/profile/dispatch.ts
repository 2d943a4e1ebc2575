import type { Dispatch } from "@codereach/model";

export const dispatch: Dispatch = {
  hasInterfaceBodies: true,
  implicitNames: /^_/,
  // Operators, `?`, `for`, `.await`, formatting and conversions call these without naming them.
  runtimeMethods:
    /^(fmt|drop|clone|default|(try_)?from|from_(str|iter)|deref(_mut)?|as_(ref|mut)|borrow|next|into_iter|poll|index(_mut)?|eq|(partial_)?cmp|hash|source|(de)?serialize|(add|sub|mul|div|rem|bit(and|or|xor)|sh[lr])(_assign)?|neg|not|read|write|flush)$/,
};
