/** One test as its runner ran it, and the code that ran while it did. */
export interface CoveredTest {
  path: string;
  name: string;
  /** Where it is declared; null when that is outside its file. */
  line: number | null;
  /** `path:line` of each block that ran, or `path#name` of each function. */
  ran: string[];
}
