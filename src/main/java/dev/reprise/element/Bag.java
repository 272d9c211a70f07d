package dev.reprise.element;

import java.util.Arrays;
import java.util.List;

/** A set of words for measuring overlap. They are kept as sorted hashes, since a page has thousands of these. */
final class Bag {
    private final int[] hashes;

    private Bag(int[] hashes) {
        this.hashes = hashes;
    }

    static Bag of(List<String> texts) {
        int[] hashes = new int[16];
        int count = 0;
        for (String text : texts) {
            int hash = 0;
            for (int at = 0; at <= text.length(); at++) {
                char c = at < text.length() ? text.charAt(at) : ' ';
                if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9')) {
                    hash = hash * 131 + c;
                } else if (c != ' ' && Character.isLetterOrDigit(c)) {
                    hash = hash * 131 + Character.toLowerCase(c);
                } else if (hash != 0) {
                    hashes = count == hashes.length ? Arrays.copyOf(hashes, count * 2) : hashes;
                    hashes[count++] = hash;
                    hash = 0;
                }
            }
        }
        Arrays.sort(hashes, 0, count);
        int distinct = 0;
        for (int at = 0; at < count; at++) {
            if (at == 0 || hashes[at] != hashes[distinct - 1]) {
                hashes[distinct++] = hashes[at];
            }
        }
        return new Bag(Arrays.copyOf(hashes, distinct));
    }

    boolean isEmpty() {
        return hashes.length == 0;
    }

    /** Dice's coefficient: 0 with no word in common, and 1 with all. */
    double overlap(Bag other) {
        int shared = 0;
        for (int hash : hashes) {
            shared += Arrays.binarySearch(other.hashes, hash) >= 0 ? 1 : 0;
        }
        return shared == 0 ? 0 : 2.0 * shared / (hashes.length + other.hashes.length);
    }
}
