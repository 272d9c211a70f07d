/** Turns a workflow into a stand-alone script: plain Playwright, with no part of Reprise in it. */
@NullMarked
package dev.reprise.generate;

import org.jspecify.annotations.NullMarked;
