package dev.reprise.element;

import java.util.List;
import java.util.function.UnaryOperator;

/**
 * What tells a target's row, card or dialog from its siblings.
 *
 * @param container a CSS selector for that row and its siblings
 * @param text the whole text of one element in that row and in no other
 * @param otherTexts more texts that would have served
 */
public record RecordKey(String container, String text, List<String> otherTexts) {
    RecordKey mapText(UnaryOperator<String> change) {
        return new RecordKey(
                container, change.apply(text), otherTexts.stream().map(change).toList());
    }
}
