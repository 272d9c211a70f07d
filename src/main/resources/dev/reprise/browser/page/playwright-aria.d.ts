// Playwright's own role and text functions. PlaywrightAria.java supplies this module from the driver at run time.
type Text = { normalized: string };
type TextCache = Map<Element | ShadowRoot, Text>;

export function beginAriaCaches(): void;
export function endAriaCaches(): void;
export function getAriaRole(element: Element): string | null;
export function getElementAccessibleNameText(element: Element, includeHidden: boolean): string;
export function isElementHiddenForAria(element: Element): boolean;
export function isElementVisible(element: Element): boolean;
export function normalizeWhiteSpace(text: string): string;
export function elementText(cache: TextCache, root: Element): Text;
export function getElementLabels(cache: TextCache, element: Element): Text[];
