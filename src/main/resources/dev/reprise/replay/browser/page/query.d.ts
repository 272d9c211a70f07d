// What Queries.java asks for.
import { Locator } from '../../../browser/page/element.js';

/** A text to match exactly or, failing that, by a regular expression that ignores case. */
export type Wording = { value: string; pattern?: string };

export type Query = {
  locators: (Locator & Wording)[];
  record?: Wording & { container: string; otherTexts: string[] };
  /** File fields are used while hidden. */
  hiddenToo: boolean;
};
