/** Finding and launching Chrome, its profile, Playwright's driver, and the scripts that describe elements inside a page. */
@NullMarked
package dev.reprise.browser;

import org.jspecify.annotations.NullMarked;
