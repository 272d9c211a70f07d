/** What a script holds whatever its language: its sections, values, locators and names. */
@NullMarked
package dev.reprise.generate.plan;

import org.jspecify.annotations.NullMarked;
