import { type Syntax, wordSet } from "@codereach/model";
import { COMMENT, LITERAL } from "../text/tokens.js";

/** A header may be read by both languages, so a name must be free in both. */
export const syntax: Syntax = {
  keywords: wordSet(`alignas alignof and asm auto bool break case catch char class co_await co_return co_yield concept
    const const_cast consteval constexpr constinit continue decltype default delete do double dynamic_cast else enum
    explicit export extern false float for friend goto if inline int long mutable namespace new noexcept not nullptr
    operator or private protected public register reinterpret_cast requires restrict return short signed sizeof static
    static_assert static_cast struct switch template this thread_local throw true try typedef typeid typename union
    unsigned using virtual void volatile wchar_t while xor`),
  identifier: /^[\p{ID_Start}_]\p{ID_Continue}*$/u,
  comment: COMMENT,
  string: LITERAL,
};
