/** C's keywords, and the macros of the system headers that a variable might be named after. */
export const C_WORDS = `
  alignas alignof asm auto bool break case char const constexpr continue default do double else enum extern false float
  for goto if inline int long nullptr register restrict return short signed sizeof static static_assert struct switch
  thread_local true typedef typeof typeof_unqual union unsigned void volatile while
  NULL EOF BUFSIZ NAN INFINITY errno stdin stdout stderr linux unix i386 math_errhandling
  EXIT_FAILURE EXIT_SUCCESS INT32_MIN INT64_MIN INT_MAX INT_MIN LONG_MAX RAND_MAX SIZE_MAX MAX_INPUT LINE_MAX NAME_MAX
  PATH_MAX PAGE_SIZE TIME_UTC M_E M_PI main client show
`;
