import { wordSet } from "@codereach/model";
import { isWord } from "./tokens.js";

export const BUILTIN_TYPES = wordSet("void char short int long float double signed unsigned bool _Bool auto wchar_t");
export const TAGS = wordSet("struct union enum class");
export const SPECIFIERS = wordSet(`static extern inline const volatile register restrict typedef virtual explicit friend
  constexpr consteval constinit mutable thread_local typename __inline __inline__ __forceinline __restrict __restrict__
  __thread __extension__ _Noreturn _Atomic`);
export const STATEMENT_WORDS = wordSet(`if else for while do switch case default return break continue goto try catch
  throw new delete co_return co_await co_yield and or not`);
/** They add nothing that the graph needs, and the grammars know them only in some places. */
export const ATTRIBUTES = wordSet("__attribute__ __attribute __declspec alignas _Alignas _Pragma __pragma");
export const TYPE_OPERATORS = wordSet("decltype typeof __typeof __typeof__");
/** What may follow a parameter list. */
export const FUNCTION_QUALIFIERS = wordSet("const volatile noexcept throw override final requires try & &&");

const OTHERS = wordSet(`sizeof alignof _Alignof offsetof operator template namespace using public protected private this
  true false nullptr noexcept static_assert _Static_assert _Generic asm __asm __asm__ __volatile__ defined typeid requires
  concept static_cast dynamic_cast const_cast reinterpret_cast`);

const KEYWORDS = new Set(
  [BUILTIN_TYPES, TAGS, SPECIFIERS, STATEMENT_WORDS, ATTRIBUTES, TYPE_OPERATORS, OTHERS].flatMap((set) => [...set]),
);

export const isName = (text: string): boolean => isWord(text) && !KEYWORDS.has(text);

/** A file is read without its headers, so only the spelling can suggest that a name is a macro. */
export const looksLikeMacro = (text: string): boolean =>
  /^[A-Z][A-Z\d_]+$|^_[_A-Z]|_[A-Z]{3,}$/.test(text) && isName(text);
