/**
 * What integration tests stand on: a display, a site, the packaged product, and a person who uses real input.
 * Nothing here imports the product, so it judges from the outside.
 */
package dev.reprise.testing;
