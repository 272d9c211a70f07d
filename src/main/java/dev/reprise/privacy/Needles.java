package dev.reprise.privacy;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * Texts to search for, which change with every key press. A long one is kept as overlapping pieces: that bounds the
 * work at each place in a text, and finds an excerpt too.
 */
final class Needles {
    static final int SHORTEST = 3;
    static final int LONGEST = 64;
    private static final int PIECE = 32;

    /** How many secrets each needle stands for. */
    private final NavigableMap<String, Integer> uses = new TreeMap<>();

    /** Hashes of the needles' first characters, which rule out most places at once. */
    private final BitSet openings = new BitSet();

    /** Adds a use of the needle, or with -1 takes one back. */
    void count(String needle, int change) {
        if (needle.length() > LONGEST) {
            for (int at = 0; at < needle.length(); at += PIECE / 2) {
                int start = Math.min(at, needle.length() - PIECE);
                count(needle.substring(start, start + PIECE), change);
            }
        } else if (needle.length() >= SHORTEST && !needle.isBlank()) {
            openings.set(opening(needle, 0));
            uses.merge(needle, change, (had, more) -> had + more == 0 ? null : had + more);
        }
    }

    /** The needles that start at this place, longest first. */
    List<String> at(String text, int start) {
        if (start + SHORTEST > text.length() || !openings.get(opening(text, start))) {
            return List.of();
        }
        List<String> found = new ArrayList<>();
        String window = text.substring(start, Math.min(text.length(), start + LONGEST));
        while (window.length() >= SHORTEST) {
            String below = uses.floorKey(window);
            if (below == null) {
                break;
            }
            int shared = sharedLength(below, window);
            if (shared == below.length()) {
                found.add(below);
                shared--;
            }
            window = window.substring(0, shared);
        }
        return found;
    }

    boolean isEmpty() {
        return uses.isEmpty();
    }

    boolean contains(String needle) {
        return uses.containsKey(needle);
    }

    boolean anyStartsWith(String beginning) {
        String above = uses.ceilingKey(beginning);
        return above != null && above.startsWith(beginning);
    }

    boolean anyEndsWith(String ending) {
        return uses.keySet().stream().anyMatch(needle -> needle.endsWith(ending));
    }

    private static int sharedLength(String one, String other) {
        int length = 0;
        while (length < one.length() && length < other.length() && one.charAt(length) == other.charAt(length)) {
            length++;
        }
        return length;
    }

    private static int opening(String text, int at) {
        return ((text.charAt(at) * 131 + text.charAt(at + 1)) * 131 + text.charAt(at + 2)) & 0xFFFFF;
    }
}
