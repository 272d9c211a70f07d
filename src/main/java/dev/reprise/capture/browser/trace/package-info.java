/** Playwright traces with a named snapshot for each step, rebuilt from an allowlist so that they hold no secret. */
@NullMarked
package dev.reprise.capture.browser.trace;

import org.jspecify.annotations.NullMarked;
