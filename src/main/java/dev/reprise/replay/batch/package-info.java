/** A workflow run once for each row: the data file, the journal that keeps a row from running twice, the results. */
@NullMarked
package dev.reprise.replay.batch;

import org.jspecify.annotations.NullMarked;
